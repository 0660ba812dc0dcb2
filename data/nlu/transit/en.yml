version: "3.1"

nlu:
  - intent: transit_status
    examples: |
      - is the 4 running?
      - is the metro running
      - are the trams on time
      - any delays?
      - any disruptions today
      - any trouble on my way?
      - are there problems on the red line
      - is line 2 delayed
      - what's the status of the M3
      - is there a bus strike tomorrow
      - are trains running normally
      - is the subway working right now
      - how's the Central line this morning
      - is the station at [Studio 54]{"entity": "place", "role": "near"} closed
      - any service alerts
      - has the tram started running again
      - why is my train late
      - what's going on with the metro
      - anything wrong with bus 55
      - is public transport ok today
      - by the way, are there delays on the underground
      - is the Chuo line suspended
      - do I need to worry about strikes
      - transit status

  - intent: transit_opinion
    examples: |
      - how do people like the M1?
      - what do riders say about the tram
      - what do people think about the buses here
      - is the metro any good
      - is line 3 reliable
      - how is the subway rated
      - what's the reputation of the green line
      - are passengers happy with the trains
      - what are the main complaints about bus 90
      - do locals hate the trams
      - how do commuters feel about public transport
      - reviews of the Ginza line
      - which line do people complain about most
      - is the tram nice or terrible according to users
      - what's the sentiment on the metro
      - is the bus service generally decent

  - intent: transit_report
    examples: |
      - the 4 is stuck at [Porta Nuova]{"entity": "place", "role": "near"}
      - the metro has stopped, we've been sitting here for ten minutes
      - tram 9 broke down
      - red line is suspended between [Trafalgar Square]{"entity": "place", "role": "near"} and [Holiday Inn Express]{"entity": "place", "role": "near"}
      - no trains at [Park Hyatt]{"entity": "place", "role": "near"}, they say signal failure
      - I want to report a delay on line 2
      - bus 61 hasn't come for half an hour
      - we're stuck in a tunnel on the M3
      - they just evacuated [Senso-ji]{"entity": "place", "role": "near"} station
      - heads up, the trams aren't running on [Studio 54]{"entity": "place", "role": "near"}
      - big delays on the blue line right now
      - my train is 20 minutes late
      - just so you know the subway is down
      - the line is moving again
      - there's been an accident, bus 14 is being diverted
      - I'm on the Chuo line and it's not moving
      - driver just announced the service is cancelled
