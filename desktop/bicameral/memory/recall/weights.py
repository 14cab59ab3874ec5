"""What each kind of evidence is worth, to memories and passages alike."""

MEANING = 0.7
WORDS = 0.6
PERIOD = 0.35
THREAD = 0.4
# A text in another script can share no words, so a meaning closer than this stands in for them.
TRANSLATED_FROM_COSINE = 0.25
