-- The colours that several scripts share.
return { ink = "#2a1c18", cream = "#fff6e0", gold = "#ffc845", bark = "#6b4226", rope = "#f0dcaa", tin = "#e2574c" }
