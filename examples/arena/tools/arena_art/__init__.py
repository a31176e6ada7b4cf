"""The arena's art, as code. Lengths are metres and angles degrees; +Y is up and -Z is forward."""
