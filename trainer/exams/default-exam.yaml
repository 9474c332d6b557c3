# The exam that is set when no blueprint is given. With no skills listed, it takes all that the game has.
format: 1
name: Standard table test
questions: 25
minutes: 25
pass-mark: 90%
level: 2
