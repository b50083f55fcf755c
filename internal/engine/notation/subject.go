package notation

import "slices"

// Some notation is safe to read only where the subject is known, since it is also plain algebra.

// WithFunctions returns the vocabulary in which the names with these texts take arguments: f(3) is no product.
func (v *Vocabulary) WithFunctions(texts ...string) *Vocabulary {
	wider := *v
	wider.functions = slices.Concat(v.functions, texts)
	return &wider
}

func (v *Vocabulary) isFunction(name *Name) bool { return slices.Contains(v.functions, name.Text) }

// WithCalculus returns the vocabulary in which dx is a differential wherever it stands, and u(x) a function's value.
func (v *Vocabulary) WithCalculus() *Vocabulary {
	wider := *v
	wider.calculus = true
	return &wider
}

// WithRows returns the vocabulary in which R_2 - 2R_1 is a row operation even with no arrow, and A^T a transpose.
func (v *Vocabulary) WithRows() *Vocabulary {
	wider := *v
	wider.rows = true
	return &wider
}

// WithComplex returns the vocabulary in which "Re w" and "Im w" need no brackets, and 2∠30° is in polar form.
func (v *Vocabulary) WithComplex() *Vocabulary {
	wider := *v
	wider.complex = true
	return &wider
}

// WithCommonLog returns the open vocabulary in which log(x) is ordinarily to base 10, as it is among declared names.
func (v *Vocabulary) WithCommonLog() *Vocabulary {
	wider := *v
	wider.commonLog = true
	return &wider
}
