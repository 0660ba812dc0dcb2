conversation: Conversation
message: Message
placeholder: Where to, and what kind of way?
send: Send
restart: Start over
you: 'You:'
assistant: 'Wayword:'
thinking: Waiting for the reply
reconnecting: No connection. Trying again…
lost: The connection dropped before my reply arrived.
failed: Sorry, that did not work.
send_again: Send again
dictate: Speak your message
read_aloud: Read replies aloud
heard_nothing: I heard nothing. Please try again.
no_microphone: Dictation is not available. Check that this site may use the microphone.
# For suggestions: a regular expression for what comes before a place's name, and what is typed after one.
before_place: (?:^|\s)(?:to|from|via|near|past|at|around|avoid)\s+(?:the\s+)?
after_place: ' '
