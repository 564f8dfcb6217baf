question:
  precision: How much of the catch is fish?
  recall: How many of the fish were caught?
move: Move the net, with the arrow keys
resize: Resize the net, with the arrow keys
dare:
  recall: 100% recall
  precision: 100% precision
  both: Both 100%
done: done
coach:
  start: Three dares. Drag the net and stretch it. First, can you catch every fish?
  recall: Every fish, and look at the boots. Now catch nothing but fish.
  precision: Nothing but fish, and look how many got away. Now catch them all.
  both: "Now both at once. Stuck? So is everyone: boots lie between the fish. That is the trade-off."
  baited: Bait draws the fish away from the boots, as a better model does. Try again.
  won: Both! Moving the net trades one for the other. A better model raises both.
bait: Throw bait
unbait: Take the bait away
spoken: "Precision {precision}, recall {recall}"
empty: the net is empty
