package plain

// The characters that every terminal font can raise or lower, and what they become.
var (
	superscripts = [2]string{"0123456789+-nT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵀ"}
	subscripts   = [2]string{"0123456789", "₀₁₂₃₄₅₆₇₈₉"}
)

// fonts change only how their argument looks.
var fonts = []string{
	"text", "textrm", "textbf", "textit", "mbox", "operatorname", "ce",
	"mathrm", "mathit", "mathbf", "mathsf", "mathtt", "mathcal", "mathbb", "boldsymbol", "bm", "rm", "bf",
	"displaystyle", "textstyle", "limits", "big", "Big", "bigl", "bigr", "Bigl", "Bigr", "overrightarrow",
}

// accents are combining marks.
var accents = map[string]string{
	"vec": "\u20d7", "bar": "\u0304", "overline": "\u0304", "hat": "\u0302", "widehat": "\u0302",
	"tilde": "\u0303", "dot": "\u0307", "ddot": "\u0308",
}

var symbols = map[string]string{
	",": " ", ";": " ", ":": " ", " ": " ", "!": "", "quad": " ", "qquad": " ", `\`: "; ", "|": "‖",

	"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "varepsilon": "ε", "zeta": "ζ",
	"eta": "η", "theta": "θ", "vartheta": "θ", "iota": "ι", "kappa": "κ", "lambda": "λ", "mu": "μ", "nu": "ν",
	"xi": "ξ", "pi": "π", "rho": "ρ", "varrho": "ρ", "sigma": "σ", "tau": "τ", "upsilon": "υ", "phi": "φ",
	"varphi": "φ", "chi": "χ", "psi": "ψ", "omega": "ω",
	"Gamma": "Γ", "Delta": "Δ", "Theta": "Θ", "Lambda": "Λ", "Xi": "Ξ", "Pi": "Π", "Sigma": "Σ",
	"Phi": "Φ", "Psi": "Ψ", "Omega": "Ω", "ell": "ℓ", "hbar": "ħ", "infty": "∞", "partial": "∂",

	"cdot": "·", "times": "×", "div": "÷", "pm": "±", "mp": "∓", "circ": "∘", "degree": "°", "prime": "′",
	"sum": "Σ", "prod": "Π", "int": "∫", "angle": "∠", "triangle": "△", "top": "T",
	"ldots": "…", "dots": "…", "cdots": "…",

	"le": " ≤ ", "leq": " ≤ ", "leqslant": " ≤ ", "ge": " ≥ ", "geq": " ≥ ", "geqslant": " ≥ ", "lt": " < ", "gt": " > ",
	"ne": " ≠ ", "neq": " ≠ ", "approx": " ≈ ", "equiv": " ≡ ", "sim": " ∼ ", "propto": " ∝ ",
	"perp": " ⊥ ", "parallel": " ∥ ", "in": " ∈ ", "cup": " ∪ ", "cap": " ∩ ", "mid": " | ",
	"to": " → ", "rightarrow": " → ", "longrightarrow": " → ", "rightleftharpoons": " ⇌ ",
	"Rightarrow": " ⇒ ", "implies": " ⇒ ", "Leftrightarrow": " ⇔ ",

	"vert": "|", "lvert": "|", "rvert": "|", "Vert": "‖", "lVert": "‖", "rVert": "‖", "langle": "⟨", "rangle": "⟩",
	"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉",
}
