this_route: Questo percorso
