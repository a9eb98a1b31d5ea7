module ticketgym

go 1.26
