from ticketgym.binary import main

main()
