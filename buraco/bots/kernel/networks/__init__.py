"""Small neural networks that correct the policy's rules of thumb, forecast a deal and guess at hidden cards.

A network has one hidden layer. Each input is a small whole number, called a level, which picks one row of weights.
The rows are added up, and those sums that are above 0 are weighed into one output. Start at `rating`.

The first inputs are the `context`, which is the same for every network. The last are details of what is being rated.
A change to any input calls for new training, by benchmarks/train.py.
"""
