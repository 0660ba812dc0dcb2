"""Understanding: one message in, its intent and entities out, in Rasa's parse format.

data/domain/understanding.yml says what each intent and entity means.
"""
