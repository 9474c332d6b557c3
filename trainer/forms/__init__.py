"""How each kind of question is answered by taps, as plain data for any front end to draw.

A form only puts together the text that a trainee could have typed, and the question marks that.
It is made from the rules and from what lies on the table, and never from how the round came out.
"""
