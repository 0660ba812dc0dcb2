open: Plan a route
title: Route assistant
close: Close
