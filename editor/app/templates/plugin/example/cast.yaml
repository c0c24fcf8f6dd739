robin:
  name: Robin
