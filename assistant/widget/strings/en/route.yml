options: Routes
number: Route {number}
poor_fit: Poor fit
good_fit: Good fit
quickest: Quickest
against_quickest: Against the quickest route
steps: Steps ({count})
gpx: Download GPX
share: Share link
