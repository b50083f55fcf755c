package form

import "slices"

// These make nodes, and nil where there is nothing to write.

func scalar(at Field, text string) *node {
	if text = clean(text); text == "" {
		return nil
	}
	return &node{field: at, text: text}
}

// keyed is a scalar whose key in the file is that in the form.
func keyed(row Field, key, text string) *node { return scalar(row.At(key), text).as(key) }

func flag(row Field, key string, set bool) *node {
	if !set {
		return nil
	}
	return keyed(row, key, "true")
}

func mapOf(at Field, children ...*node) *node {
	if children = slices.DeleteFunc(children, func(n *node) bool { return n == nil }); len(children) == 0 {
		return nil
	}
	return &node{field: at, children: children}
}

func listOf(at Field, children ...*node) *node {
	n := mapOf(at, children...)
	if n != nil {
		n.isList = true
	}
	return n
}

func rows[Row any](at Field, all []Row, write func(Field, Row) *node) *node {
	children := make([]*node, len(all))
	for i, row := range all {
		children[i] = write(at.Row(i), row)
	}
	return listOf(at, children...)
}

// section gives each of some rows a line, as the items of a list or else under their names.
func section(rows *node, isList bool) *node {
	if rows != nil {
		rows.tall, rows.isList = true, isList
	}
	return rows
}

func scalars(at Field, texts []string) *node {
	return listOf(at, each(texts, func(text string) *node { return scalar(at, text) })...)
}

func oneOrList(at Field, texts []string) *node {
	if len(texts) == 1 {
		return scalar(at, texts[0])
	}
	return scalars(at, texts)
}

func groups(at Field, text string) *node {
	return listOf(at, each(split(text, ";"), func(group string) *node { return scalars(at, names(group)) })...)
}

// components reads a grid whose brackets may be left out.
func components(at Field, text string) *node {
	inside, _ := unbracket(text)
	return grid(at, inside)
}

func grid(at Field, text string) *node {
	return listOf(at, each(rowsOf(text), func(row []string) *node { return oneOrList(at, row) })...)
}

func gridOrScalar(at Field, text string) *node {
	if inside, ok := unbracket(text); ok && grid(at, inside) != nil {
		return grid(at, inside)
	}
	return scalar(at, text)
}

func (n *node) as(key string) *node {
	if n != nil {
		n.key = key
	}
	return n
}

func (n *node) noted(note Note) *node {
	if n != nil {
		n.note = note
	}
	return n
}

func (n *node) allowing(checks string) *node { return n.noted(Note{Allow: checks}) }
