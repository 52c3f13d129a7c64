## Refusals that any route can give. The id of a message in this folder is a `reason` of the API, and its
## arguments are the `params`. Where a sentence is meant for a programmer, `.page` is what the page says.

verbatim = { $text }
more-faults =
    { $count ->
        [one] There is 1 more fault: see errors.
       *[other] There are { $count } more faults: see errors.
    }
