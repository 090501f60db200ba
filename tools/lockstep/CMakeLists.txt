r0_add_script(r0-lockstep)
