-- The par of each hole. They are in one list because the scorecard shows those of the holes that are still to come.
return { 2, 3, 3, 3, 3, 3, 3, 4, 5 }
