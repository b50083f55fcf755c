// Package calculus works out derivatives and integrals, and has package limit do limits and sums.
//
// A [Worker] writes an expression without its operators, so that algebra can compare it with another.
// Derivatives always come out. Integrals come out by the techniques that textbooks teach, which
// package rule also shows as lines of working; a definite one that does not is found by quadrature.
//
// No verdict rests on being able to integrate. An antiderivative is checked by differentiating it:
//
//	∫ x eˣ dx  and  x eˣ - eˣ + 7      both have the derivative x eˣ
//	∫ 2x cos x² dx  and  ∫ cos u du    with u = x², both have the derivative 2x cos x²
package calculus
