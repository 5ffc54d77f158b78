doctor-title = Devices
doctor-check = Check again
doctor-checking = Checking each part. The first time takes a few seconds.
doctor-well = Everything that is fitted works.
doctor-faults =
    { $count ->
        [one] One thing needs mending.
       *[other] { $count } things need mending.
    }
doctor-blind = No camera or reader works, so moves are entered on the page.
doctor-level-ok = Working
doctor-level-absent = Not fitted
doctor-level-warning = To watch
doctor-level-fault = To mend
doctor-detail = Technical detail
doctor-forget = It was taken away for good
doctor-forgotten = It will no longer be missed.
