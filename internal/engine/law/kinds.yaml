# The kinds of quantity that the laws are about.
#
#   unit     gives the dimension. A kind with "of" is a sort of that one, and has its unit.
#   letters  are its usual spellings.
#   words    describe it, in any language. One of four letters or more is the start of a word.
#            A sort's words need its parent's too, unless the quantity's dimension is known.
#   value    makes it a constant. It is in the unit, to the digits that a textbook gives.
#   name     is what a constant is called.
#   also     are other values that textbooks take.

length: {unit: m, letters: l L s d x y a b c h r, words: length distance side long far displacement path depth thickness altitude height width breadth radius diameter leg hypotenuse base длин расстояни сторон путь пути перемещени глубин толщин высот ширин радиус диаметр катет гипотенуз основани}
distance: {of: length, letters: s S d x Δx Δs r, words: distance displacement path far расстояни путь пути перемещени}
height: {of: length, letters: h H y Δh Δy, words: height altitude depth высот глубин}
range: {of: length, letters: R, words: range horizontal дальност}
width: {of: length, letters: w b, words: width breadth ширин}
radius: {of: length, letters: r R, words: radius радиус}
diameter: {of: length, letters: d D, words: diameter диаметр}
hypotenuse: {of: length, letters: c hyp, words: hypotenuse гипотенуз}
opposite: {of: length, letters: opp, words: opposite противолежащ}
adjacent: {of: length, letters: adj, words: adjacent прилежащ}
extension: {of: length, letters: x e Δx Δl ΔL, words: extension stretch compression удлинени растяжени сжати}
amplitude: {unit: m, letters: A x_m x_max, words: amplitude амплитуд}
perimeter: {unit: m, letters: P p, words: perimeter периметр}
half-perimeter: {unit: m, letters: p s, words: semiperimeter полупериметр}
circumference: {unit: m, letters: C L l, words: circumference окружности}
wavelength: {unit: m, letters: λ, words: wavelength волны}
focal-length: {unit: m, letters: f F, words: focal фокусн}
object-distance: {of: length, letters: u d d_o s p, words: object предмет}
image-distance: {of: length, letters: v f d_i q, words: image изображени}
area: {unit: m^2, letters: A S, words: area section площад сечени}
volume: {unit: m^3, letters: V, words: volume capacity объем объём}
angle: {unit: rad, letters: θ α β γ φ ψ, words: angle slope inclination угол угла наклон}
incidence: {of: angle, letters: i θ_1 θ_i, words: incidence падения}
refraction: {of: angle, letters: r θ_2 θ_r, words: refraction преломления}
critical-angle: {of: angle, letters: c C θ_c α_0 α_пр, words: critical предельн}

time: {unit: s, letters: t τ Δt, words: time duration years hours врем длительност}
period: {unit: s, letters: T, words: period период}
half-life: {unit: s, letters: "T T_{1/2} t_{1/2}", words: half полураспад}
time-constant: {unit: s, letters: τ}
frequency: {unit: Hz, letters: f ν, words: frequency частот}
decay-constant: {unit: 1/s, letters: λ, words: decay распад}
activity: {unit: Bq, letters: A, words: activity активност}
angular-speed: {unit: 1/s, letters: ω, words: angular углов циклическ}
angular-acceleration: {unit: 1/s^2, letters: α ε, words: angular углов}

speed: {unit: m/s, letters: v V υ, words: speed velocity скорост}
initial-speed: {of: speed, letters: u v_0 v_i v_o V_0 υ_0 v_н, words: initial start launch first before начальн начале}
final-speed: {of: speed, letters: v v_f v_к, words: final end last after конечн конце}
top-speed: {of: speed, letters: v_max v_m, words: greatest maximum наибольш максимальн}
mean-speed: {of: speed, letters: v_avg v_av v_ср v̄, words: mean average средн}
acceleration: {unit: m/s^2, letters: a, words: acceleration deceleration ускорени}
centripetal-acceleration: {of: acceleration, letters: a_c a_n a_ц a_цс, words: centripetal центростремительн}

mass: {unit: kg, letters: m M, words: mass масс}
density: {unit: kg/m^3, letters: ρ d D, words: density плотност}
force: {unit: N, letters: F, words: force weight friction tension thrust pull push drag upthrust сила силы силу вес}
net-force: {of: force, letters: ΣF F_net F_res F_R ΣF_x ΣF_y, words: net resultant равнодействующ}
weight: {of: force, letters: W w P G F_g F_w F_т F_тяж, words: weight gravity gravitational вес тяжести тяготени}
friction: {of: force, letters: f F_f F_fr F_тр f_k f_s F_k, words: friction трения}
normal-force: {of: force, letters: N R n F_N F_n, words: normal reaction реакци нормальн}
tension: {of: force, letters: T F_T F_н, words: tension натяжени}
buoyancy: {of: force, letters: F_b F_B F_A F_арх U B, words: buoyan upthrust архимед выталкивающ}
spring-force: {of: force, letters: F_s F_упр, words: spring elastic упругост}
centripetal-force: {of: force, letters: F_c F_ц, words: centripetal центростремительн}
friction-coefficient: {unit: "1", letters: μ μ_k μ_s k, words: friction трения}
stiffness: {unit: N/m, letters: k, words: stiffness spring жесткост жёсткост}
momentum: {unit: kg*m/s, letters: p, words: momentum импульс}
impulse: {unit: N*s, letters: J I Δp, words: impulse}
torque: {unit: N*m, letters: M τ T, words: torque moment момент}
inertia: {unit: kg*m^2, letters: I J, words: inertia инерции}
angular-momentum: {unit: kg*m^2/s, letters: L}
pressure: {unit: Pa, letters: p P, words: pressure давлени}
stress: {unit: Pa, letters: σ, words: stress}
strain: {unit: "1", letters: ε, words: strain}
modulus: {unit: Pa, letters: E Y, words: young юнга}
flow: {unit: m^3/s, letters: Q, words: flow расход}

energy: {unit: J, letters: E W ΔE, words: energy work heat энерги работ теплот}
kinetic-energy: {of: energy, letters: E_k E_K KE K W_к E_кин, words: kinetic кинетическ}
potential-energy: {of: energy, letters: E_p E_P PE GPE EPE U E_п W_п E_пот, words: potential elastic потенциальн}
work: {of: energy, letters: W A, words: work работ}
heat: {of: energy, letters: Q q, words: heat thermal теплот}
internal-energy: {of: energy, letters: U ΔU, words: internal внутренн}
work-function: {of: energy, letters: φ Φ W_0 A_вых, words: function выхода}
power: {unit: W, letters: P N, words: power мощност}
intensity: {unit: W/m^2, letters: I, words: intensity интенсивност}
efficiency: {unit: "1", letters: η e КПД, words: efficiency кпд}

temperature: {unit: K, letters: T t θ, words: temperature температур}
temperature-change: {unit: K, letters: ΔT Δt Δθ, words: rise change drop изменени}
specific-heat: {unit: J/(kg*K), letters: c, words: specific удельн}
heat-capacity: {unit: J/K, letters: C}
latent-heat: {unit: J/kg, letters: L l λ r q L_f L_v, words: latent плавлени парообразовани сгорани}
expansion: {unit: 1/K, letters: α β γ, words: expansion расширени}
conductivity: {unit: W/(m*K), letters: k λ κ, words: conductivity теплопроводност}
entropy: {unit: J/K, letters: S ΔS, words: entropy энтропи}

charge: {unit: C, letters: q Q, words: charge заряд}
current: {unit: A, letters: I i, words: current ток тока}
voltage: {unit: V, letters: V U u ΔV, words: voltage potential emf напряжени потенциал эдс}
emf: {of: voltage, letters: E ε ℰ emf EMF ЭДС, words: emf electromotive эдс}
resistance: {unit: Ω, letters: R, words: resistance resistor сопротивлени}
internal-resistance: {of: resistance, letters: r, words: internal внутренн}
reactance: {unit: Ω, letters: X X_L X_C Z, words: reactance impedance}
resistivity: {unit: Ω*m, letters: ρ, words: resistivity удельн}
capacitance: {unit: F, letters: C, words: capacitance емкост ёмкост}
inductance: {unit: H, letters: L, words: inductance индуктивност}
electric-field: {unit: V/m, letters: E, words: field напряженност напряжённост}
magnetic-field: {unit: T, letters: B, words: magnetic индукци}
flux: {unit: Wb, letters: Φ ΔΦ, words: flux поток}

refractive-index: {unit: "1", letters: n, words: refractive index показатель}
optical-power: {unit: 1/m, letters: D P, words: оптическ}
magnification: {unit: "1", letters: m M Γ, words: magnification увеличени}

amount: {unit: mol, letters: n ν, words: amount moles количеств}
molar-mass: {unit: kg/mol, letters: M μ M_r A_r, words: molar молярн}
concentration: {unit: mol/m^3, letters: c C M, words: concentration molarity концентраци}
number-density: {unit: 1/m^3, letters: n}
molar-energy: {unit: J/mol, letters: ΔH ΔG, words: enthalpy энтальпи}
molar-entropy: {unit: J/(mol*K), letters: ΔS}
fraction: {unit: "1", letters: w ω η, words: fraction yield доля выход}
acidity: {unit: "1", letters: pH pOH pKa}

number: {unit: "1"}
count: {unit: "1", letters: n N k, words: number count число количеств}
money: {unit: "1", letters: A P S I FV, words: balance deposit principal cost price сумма вклад стоимост цена}
rate: {unit: "1", letters: r i p, words: rate ставк}
growth-factor: {unit: "1", letters: k q r, words: factor multiplier ratio множител знаменател}
probability: {unit: "1", letters: p P q, words: probability вероятност}
mean: {unit: "1", letters: μ x̄ m M E, words: mean average expect средн ожидани}
variance: {unit: "1", letters: D Var, words: variance дисперси}
deviation: {unit: "1", letters: σ s SD, words: deviation отклонени}
discriminant: {unit: "1", letters: D Δ, words: discriminant дискриминант}
gradient: {unit: "1", letters: m k, words: gradient slope наклон}

gravity:
  name: {en: the acceleration of free fall, ru: ускорение свободного падения}
  unit: m/s^2
  letters: g
  value: "9.8"
  also: [9.81, 10, 9.80665]
gravitational-constant:
  name: {en: the gravitational constant, ru: гравитационная постоянная}
  unit: N*m^2/kg^2
  letters: G
  value: "6.67e-11"
light-speed:
  name: {en: the speed of light, ru: скорость света}
  unit: m/s
  letters: c
  value: "3.00e8"
planck:
  name: {en: the Planck constant, ru: постоянная Планка}
  unit: J*s
  letters: h
  value: "6.63e-34"
reduced-planck:
  name: {en: the reduced Planck constant, ru: приведённая постоянная Планка}
  unit: J*s
  letters: ħ
  value: "1.055e-34"
elementary-charge:
  name: {en: the elementary charge, ru: элементарный заряд}
  unit: C
  letters: e q_e q
  value: "1.60e-19"
avogadro:
  name: {en: the Avogadro constant, ru: постоянная Авогадро}
  unit: 1/mol
  letters: N_A NA
  value: "6.02e23"
gas-constant:
  name: {en: the gas constant, ru: универсальная газовая постоянная}
  unit: J/(mol*K)
  letters: R
  value: "8.31"
boltzmann:
  name: {en: the Boltzmann constant, ru: постоянная Больцмана}
  unit: J/K
  letters: k k_B
  value: "1.38e-23"
coulomb:
  name: {en: the Coulomb constant, ru: коэффициент в законе Кулона}
  unit: N*m^2/C^2
  letters: k k_e
  value: "8.99e9"
permittivity:
  name: {en: the permittivity of free space, ru: электрическая постоянная}
  unit: F/m
  letters: ε_0
  value: "8.85e-12"
permeability:
  name: {en: the permeability of free space, ru: магнитная постоянная}
  unit: H/m
  letters: μ_0
  value: "1.257e-6"
stefan:
  name: {en: the Stefan-Boltzmann constant, ru: постоянная Стефана — Больцмана}
  unit: W/(m^2*K^4)
  letters: σ
  value: "5.67e-8"
wien:
  name: {en: Wien's constant, ru: постоянная Вина}
  unit: m*K
  letters: b
  value: "2.90e-3"
faraday:
  name: {en: the Faraday constant, ru: постоянная Фарадея}
  unit: C/mol
  letters: F
  value: "9.65e4"
rydberg:
  name: {en: the Rydberg constant, ru: постоянная Ридберга}
  unit: 1/m
  letters: R R_H
  value: "1.097e7"
molar-volume:
  name: {en: the molar volume of a gas, ru: молярный объём газа}
  unit: m^3/mol
  letters: V_m V_M Vm
  value: "0.0224"
  also: [0.024, 0.0227, 0.0245]
electron-mass:
  name: {en: the mass of an electron, ru: масса электрона}
  unit: kg
  letters: m_e m
  value: "9.11e-31"
proton-mass:
  name: {en: the mass of a proton, ru: масса протона}
  unit: kg
  letters: m_p
  value: "1.673e-27"
neutron-mass:
  name: {en: the mass of a neutron, ru: масса нейтрона}
  unit: kg
  letters: m_n
  value: "1.675e-27"
atmosphere:
  name: {en: atmospheric pressure, ru: атмосферное давление}
  unit: Pa
  letters: p_atm P_atm p_атм
  value: "1.013e5"
  also: [1e5]
