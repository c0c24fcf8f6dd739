robin:
  name: Robin
  color: "#e0926b"
  pronouns: they/them
