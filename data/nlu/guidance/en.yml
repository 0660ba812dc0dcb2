version: "3.1"

nlu:
  - intent: explain_route
    examples: |
      - why?
      - why this way?
      - why this route
      - why did you pick this one
      - why are you sending me this way
      - how come it goes there
      - explain
      - explain the route
      - can you explain your choice
      - what makes this route quiet?
      - what's so green about it
      - is it really safe?
      - is this actually the greenest way?
      - are you sure that's quiet
      - how do you know it's lively
      - why the detour?
      - why not the shortest route
      - why is it longer than the direct way
      - why don't we just go straight
      - what's that based on?
      - what evidence do you have
      - what do I gain from the detour
      - how does it compare with the fastest route
      - what's special about this route
      - why does it go past [Sant'Agostino]{"entity": "place", "role": "near"}
      - why is this better
      - tell me the reasoning
      - what will I see along this route
      - convince me

  - intent: directions
    examples: |
      - directions
      - directions please
      - give me the directions
      - show me the steps
      - list all the steps
      - step by step directions
      - turn-by-turn please
      - what are the turns
      - full instructions
      - can I have detailed directions
      - talk me through the route
      - which streets do I take
      - write out the route for me
      - tell me exactly how to go
      - read me the whole route
      - which way do I go, all of it
      - spell out every turn
      - ok how do I walk it

  - intent: next_step
    examples: |
      - next
      - next step
      - what's the next turn
      - and then?
      - then what
      - now what
      - where do I go now
      - where do I turn
      - which way now
      - ok done, next one
      - go on
      - continue
      - guide me
      - start navigation
      - let's go, first step
      - what's the first turn
      - one step at a time please
      - I'm at the corner, now where
      - left or right?
      - after that?
      - lead the way

  - intent: repeat
    examples: |
      - repeat
      - repeat that
      - say that again
      - sorry, what?
      - pardon?
      - come again
      - I didn't catch that
      - once more please
      - what was that last step
      - could you repeat the instruction

  - intent: how_far
    examples: |
      - how far now?
      - how far is it
      - how long will it take
      - how much longer
      - how much further
      - are we there yet
      - are we nearly there
      - how many minutes left
      - what's the distance
      - when will I arrive
      - what's my eta
      - how many km is that
      - how long is this route
      - how far to go
