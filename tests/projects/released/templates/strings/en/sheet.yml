title: Hanbit pocket card
tagline: Pin this above the line.
trade_off_text: From {low} to {high}, we go from {precision_low} and {recall_low} to {precision_high} and {recall_high}.
