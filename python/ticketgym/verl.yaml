- name: ticketgym
  _target_: ticketgym.verl.TicketLoop
