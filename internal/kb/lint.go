package kb

// Lint is what lint says of a risk.
type Lint struct{}

func (c *checker) lint(*Record) {}
