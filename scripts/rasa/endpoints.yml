nlu:
  url: ${WAYWORD_URL}
  token: ${WAYWORD_TOKEN}

action_endpoint:
  url: ${WAYWORD_URL}/webhook
  token: ${WAYWORD_TOKEN}
  enable_selective_domain: true  # no action reads the domain, so do not send it

tracker_store:
  type: slot_store.SlotStore
