# How to get from a word as it is typed to its dictionary form. English needs no rules; ../fi/ and ../de/ have examples.
# A form counts only if the map or one of this language's lists has it, so a rule may give many that are no words.
#   names      the cases of any name: "Kiasmasta", "des Doms"
#   leading    only for a word of a name that another follows: "zum Botanischen Garten"
#   faint      endings that many names have of their own, as "Marina" has; only for a word that no name on the map has
#   words      only for the common words of the lists, such as kinds and qualities: plurals, genders, comparatives
# Each holds rules, and a rule is a row of steps. A step maps regular expressions, over the word in lower case and
# without accents, to what may replace them, parted by "|". Every way through the steps gives a form, the likeliest first.
#   compounds  if two words join into one: each end that the first may have there, with its end in the dictionary
