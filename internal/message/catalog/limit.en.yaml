limit.indeterminate: That is the form of the limit, and not yet its value.
limit.two-infinities: This is +∞ on one side of the point and -∞ on the other. Give each one-sided limit, or say that the limit does not exist.
limit.remainder-counts: The remainder is too large to be left out here. Take more terms of the series.
limit.keep-lim: Keep writing lim until you put the point in.
limit.not-its-series: The series of this function does not begin like that. Check each coefficient and its sign.
limit.higher-terms: Now leave out the terms above the degree that is asked for.
limit.ellipsis: It is not clear what the dots stand for. Check the terms beside them, or write the sum with Σ.
