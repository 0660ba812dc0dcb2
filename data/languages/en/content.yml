# Words about the operator's content, in the notation of docs/word-lists.md.

# Beside a trail's own words. A `trail` word means one. A `way` word is also said of any route.
trails:
  trail: "trail, trails, heritage (walk|route), themed (walk|route|tour)"
  way: "walk, route, tour, walking (tour|route), path, loop, circuit"
  link: "of, of the"  # between the two
  the: "the, your, that"
  any: "a, an, some, any, another, a (nice|short|long|good|little), more"
  avoid: "avoid*, not, no, without, skip, except, instead of, don't ~, off"  # before the name
  listing: >-
    (what|which|any|your|list|other) [the|your|of] [walking|city|official] trails, (theme|themed|self guided|ready made|curated) [walking|city] (walk*|tour*|trail*|route*),
    (are there|do you have|show me|recommend) [some|any] [walking|city] trails, (recommended|suggested|official) (walks|trails|walking routes)
  about: "how long, how far, what is, what's, tell me, about the, which stops, what stops"

# The days that a question about events is of. Single days and hours are in measures.yml.
periods:
  weekend: "weekend, week end, saturday (and|or) sunday"
  next_weekend: "next weekend, weekend after, following weekend"
  week: "this week, rest of the week"
  next_week: "next week"
  days: "(next|coming) (few|couple of) days"
  month: "this month"
  next_month: "next month"
  in_month: "in, during, for, this, next, throughout"  # before a month's name

# A visitor who asks for one word of a list also gets the events that have another, in any language.
events:
  any: "event, events, anything, something, things, stuff, happenings, activities, programme, program"  # asks for all
  music: "concert*, music, musical, live music, gig, gigs, jazz, orchestra, choir, recital, band"
  exhibition: "exhibition*, exhibit, exhibits, art show*"
  children: "kid, kids, child, children, children's, family, families, toddler*"
  market: "market, markets, fair, fairs"
  theatre: "theatre, theater, plays, opera, ballet"
  film: "film, films, movie*, cinema, screening*"
  sport: "sport, sports, marathon, football, hockey"
  festival: "festival*"
  talk: "talks, lecture*, seminar*"
  food: "food, tasting*, street food"
  guided: "guided (tour|tours|walk|walks)"
  free: "free (entry|admission|entrance|of charge|event*|concert*), (admission|entry|entrance) [is] free, for free"
narrow: "jazz, orchestra, choir, recital, band, opera, ballet, marathon, football, hockey, musical"  # asked for, these stand for themselves
telling: "tell me [more] about, what is, what's, when is, when's, where is, where's, [more] (info|information|details) (on|about)"  # beside an event's name
whats_on: "events, what's on, what is on, whats on"  # asks for them, where the reader took it for nothing
more: "more, more events, show [me] more, anything else, what else, others, next"  # said alone, after a list of them
free: "free"  # as a category, or as what is asked for

# Two questions that differ in these are not the same question.
asking:
  where: "where"
  when: "when, what time, until when"
  price: "how much, price*, cost*"
  duration: "how long, how far"
  why: "why"
urgent: "emergency, ambulance, police, fire, help me, sos, hurt, injured, bleeding, attack*, accident, 112, 911, 999"  # with these, an answer is only offered
from: "from"  # before where a way begins, or with `then_from` after it
idle: "please, hi, hello, hey, thanks, thank, tell, know, wonder*, question, quick, actually, just, ok, okay, need, possible, city, town, anyone, want"  # in a question

# The cells of a table.
cells:
  listed: "listed, normal, shown, confirmed, active"
  featured: "featured, feature, highlighted"
  hidden: "hidden, hide"
  cancelled: "cancelled, canceled"
  daily: "daily, every day"
  weekly: "weekly, every week"
