this_route: This route
