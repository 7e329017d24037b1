package kb

// Fix is a remedy that culprit can apply.
type Fix struct{}

func (c *checker) fixes(*Record) {}
