// socket.h has it all.
