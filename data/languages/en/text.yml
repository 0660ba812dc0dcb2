# Function words. Every list applies to all text: a short post does not show its language.
#   stop              carry no meaning of their own
#   split_negation    are a negation and a word, though jieba keeps them whole
#   split_adverbs     likewise start a phrase that jieba keeps whole
#   contractions      are written out before a post is cut into words
# stemming, for a language that Snowball knows by its code. Cities store stems, so rebuild them after a change.
#   spelling          what its own words look like, folded. A text's stop words decide between languages that fit.
#   bound             its stems are no words themselves
#   unstemmed         would share a stem with an unrelated word
#   telling           in place of these three, where spelling cannot tell its words from English or Italian ones:
#                     letters that speak for it, as its stop words do. Only a text that shows it is stemmed so.
# endings, which give the other forms of a keyword or category, from the singular's: plural and gender
# negation, as phrases (docs/word-lists.md)
#   not, not_after    deny the thing that follows them, or the one before them
#   hardly            deny a quality ("hardly quiet"), but not an event
#   or, or_after      pass a negation on to the next thing, or back to the last
#   but               end a negation's reach, as punctuation does
#   only              take a negation for themselves: "not only quiet" is quiet
#   unnegated         only look as if they held a negation
# contacts, as phrases: the words by which people spell out an address or a telephone number
# Words around a quality in a wish.
#   fillers    add nothing: "quiet streets" is "quiet"
#   lessening  turn it round, as a negation does: "fewer cars"
#   ambiguous  name a quality in a wish, but too often mean something else in a post: "Arco della Pace"
#   generic    are said of anything, as in "a lovely flat": in posts they count only when asked for by name
# Words of posts. One that names `lodgings` is an advert, and is quoted only where it names something `outdoors`.
stop: >-
  a about above after again all also am an and any anything are aren as at be because been before being below
  between both by ca can could did do does doing down during each either etc even ever every few for from further
  get got had has have having he her here hers him his how if in into is it its itself ll may me might more most
  much must my of off on once one or other our ours out over own particularly quite rather re really same shall she
  should so some such than that the their theirs them then there these they this those through to too under until
  up us ve very was we were what when where which while who whom why will with within wo would you your yours
fillers: street streets road roads route routes way ways walk walks area areas place places spot spots lots lot many plenty full near nearby past along bit super extremely somewhere feel vibe
lessening: less least few fewer fewest little low avoid avoiding away far free
generic: view views panoramic beautiful pretty lovely nice charming pleasant attractive gorgeous cool old older natural rich exclusive family
lodgings: flat flats apartment apartments apt room rooms bedroom bedrooms bathroom bed beds studio loft suite penthouse attic condo home bnb airbnb guesthouse hostel wifi kitchen sleeps rent sqm
outdoors: street streets road avenue lane alley alleys square neighbourhood neighborhood district quarter area park canal canals riverside
ambiguous: date run level hip water cars packed busy happening plants sun secure covered indoor indoors lanes bathrooms
contractions: {"n't": " not"}
stemming: {spelling: "[a-z]*[b-hj-np-z]", unstemmed: lively}
endings:
  plural: {"": s, s: ses, x: xes, ch: ches, sh: shes, o: oes, f: ves, y: ies}
negation:
  not: >-
    no, not, never, without, cannot, neither, nor, none, no longer, no more, not even, not a single,
    (is|are|was|were|has|have|had|do|does|did|wo|ca|could|would|should|ai)n't
  hardly: hardly, barely
  or: or
  but: but, although, though, however, yet
  only: only, just
contacts:
  dot: dot
  at: at
  digits: zero, oh, one, two, three, four, five, six, seven, eight, nine
