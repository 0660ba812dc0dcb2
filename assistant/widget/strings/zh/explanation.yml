this_route: 这条路线
