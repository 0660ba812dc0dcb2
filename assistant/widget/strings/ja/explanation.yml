this_route: このルート
