package notation

// FaultClass opens the mark that [MarkedLaTeX] puts around a part, in KaTeX's spelling. A brace closes it.
const FaultClass = `\htmlClass{fault}{`

// MarkedLaTeX is [LaTeX] with the parts that lie in a span marked, or else the least part that holds the span.
func MarkedLaTeX(line *Line, span Span) string {
	var holder *Node
	found := false
	for _, statement := range line.Statements() {
		statement.Contains(func(n *Node) bool {
			if n.Span.holds(span) && !n.IsStatement() {
				holder = n
			}
			found = found || span.holds(n.Span)
			return found
		})
	}
	if !found && holder != nil {
		span = holder.Span
	}
	marking := *latexStyle
	marking.fault = span
	return marking.printLine(line)
}

func (s Span) holds(part Span) bool {
	return s.Start <= part.Start && part.Start < part.End && part.End <= s.End
}

// marked writes a node that is at fault.
func (p *printer) marked(n *Node) {
	plain := *p.style
	plain.fault = Span{}
	p.put(FaultClass, plain.printNode(n), "}")
}
