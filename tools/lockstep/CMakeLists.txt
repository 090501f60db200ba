configure_file(r0-lockstep.sh "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/r0-lockstep" COPYONLY)
install(PROGRAMS r0-lockstep.sh DESTINATION bin RENAME r0-lockstep)
