# The kinds of quantity that the laws are about.
#
#   name     describes a quantity of the kind.
#   unit     gives the dimension. A kind with "of" is a sort of that one, and has its unit.
#   letters  are its usual spellings.
#   words    describe it, in any language. One of four letters or more is the start of a word.
#            A sort's words need its parent's too, unless the quantity's dimension is known.
#   value    makes it a constant. It is in the unit, to the digits that a textbook gives.
#   also     are other values that textbooks take.

length: {name: {en: the length, ru: длина}, unit: m, letters: l L s d x y a b c h r, words: length distance side long far displacement path depth thickness altitude height width breadth radius diameter leg hypotenuse base длин расстояни сторон путь пути перемещени глубин толщин высот ширин радиус диаметр катет гипотенуз основани}
distance: {name: {en: the distance, ru: расстояние}, of: length, letters: s S d x Δx Δs r, words: distance displacement path far расстояни путь пути перемещени}
height: {name: {en: the height, ru: высота}, of: length, letters: h H y Δh Δy, words: height altitude depth высот глубин}
range: {name: {en: the range, ru: дальность}, of: length, letters: R, words: range horizontal дальност}
width: {name: {en: the width, ru: ширина}, of: length, letters: w b, words: width breadth ширин}
radius: {name: {en: the radius, ru: радиус}, of: length, letters: r R, words: radius радиус}
diameter: {name: {en: the diameter, ru: диаметр}, of: length, letters: d D, words: diameter диаметр}
hypotenuse: {name: {en: the hypotenuse, ru: гипотенуза}, of: length, letters: c hyp, words: hypotenuse гипотенуз}
opposite: {name: {en: the opposite side, ru: противолежащий катет}, of: length, letters: opp, words: opposite противолежащ}
adjacent: {name: {en: the adjacent side, ru: прилежащий катет}, of: length, letters: adj, words: adjacent прилежащ}
extension: {name: {en: the extension, ru: удлинение}, of: length, letters: x e Δx Δl ΔL, words: extension stretch compression удлинени растяжени сжати}
amplitude: {name: {en: the amplitude, ru: амплитуда}, unit: m, letters: A x_m x_max, words: amplitude амплитуд}
perimeter: {name: {en: the perimeter, ru: периметр}, unit: m, letters: P p, words: perimeter периметр}
half-perimeter: {name: {en: the semiperimeter, ru: полупериметр}, unit: m, letters: p s, words: semiperimeter полупериметр}
circumference: {name: {en: the circumference, ru: длина окружности}, unit: m, letters: C L l, words: circumference окружности}
wavelength: {name: {en: the wavelength, ru: длина волны}, unit: m, letters: λ, words: wavelength волны}
focal-length: {name: {en: the focal length, ru: фокусное расстояние}, unit: m, letters: f F, words: focal фокусн}
object-distance: {name: {en: the distance to the object, ru: расстояние до предмета}, of: length, letters: u d d_o s p, words: object предмет}
image-distance: {name: {en: the distance to the image, ru: расстояние до изображения}, of: length, letters: v f d_i q, words: image изображени}
area: {name: {en: the area, ru: площадь}, unit: m^2, letters: A S, words: area section площад сечени}
volume: {name: {en: the volume, ru: объём}, unit: m^3, letters: V, words: volume capacity объем объём}
angle: {name: {en: the angle, ru: угол}, unit: rad, letters: θ α β γ φ ψ, words: angle slope inclination угол угла наклон}
incidence: {name: {en: the angle of incidence, ru: угол падения}, of: angle, letters: i θ_1 θ_i, words: incidence падения}
refraction: {name: {en: the angle of refraction, ru: угол преломления}, of: angle, letters: r θ_2 θ_r, words: refraction преломления}
critical-angle: {name: {en: the critical angle, ru: предельный угол}, of: angle, letters: c C θ_c α_0 α_пр, words: critical предельн}

time: {name: {en: the time, ru: время}, unit: s, letters: t τ Δt, words: time duration years hours врем длительност}
period: {name: {en: the period, ru: период}, unit: s, letters: T, words: period период}
half-life: {name: {en: the half-life, ru: период полураспада}, unit: s, letters: "T T_{1/2} t_{1/2}", words: half полураспад}
time-constant: {name: {en: the time constant, ru: постоянная времени}, unit: s, letters: τ}
frequency: {name: {en: the frequency, ru: частота}, unit: Hz, letters: f ν, words: frequency частот}
decay-constant: {name: {en: the decay constant, ru: постоянная распада}, unit: 1/s, letters: λ, words: decay распад}
activity: {name: {en: the activity, ru: активность}, unit: Bq, letters: A, words: activity активност}
angular-speed: {name: {en: the angular speed, ru: угловая скорость}, unit: 1/s, letters: ω, words: angular углов циклическ}
angular-acceleration: {name: {en: the angular acceleration, ru: угловое ускорение}, unit: 1/s^2, letters: α ε, words: angular углов}

speed: {name: {en: the speed, ru: скорость}, unit: m/s, letters: v V υ, words: speed velocity скорост}
initial-speed: {name: {en: the initial speed, ru: начальная скорость}, of: speed, letters: u v_0 v_i v_o V_0 υ_0 v_н, words: initial start launch first before начальн начале}
final-speed: {name: {en: the final speed, ru: конечная скорость}, of: speed, letters: v v_f v_к, words: final end last after конечн конце}
top-speed: {name: {en: the greatest speed, ru: наибольшая скорость}, of: speed, letters: v_max v_m, words: greatest maximum наибольш максимальн}
mean-speed: {name: {en: the mean speed, ru: средняя скорость}, of: speed, letters: v_avg v_av v_ср v̄, words: mean average средн}
acceleration: {name: {en: the acceleration, ru: ускорение}, unit: m/s^2, letters: a, words: acceleration deceleration ускорени}
centripetal-acceleration: {name: {en: the centripetal acceleration, ru: центростремительное ускорение}, of: acceleration, letters: a_c a_n a_ц a_цс, words: centripetal центростремительн}

mass: {name: {en: the mass, ru: масса}, unit: kg, letters: m M, words: mass масс}
density: {name: {en: the density, ru: плотность}, unit: kg/m^3, letters: ρ d D, words: density плотност}
force: {name: {en: the force, ru: сила}, unit: N, letters: F, words: force weight friction tension thrust pull push drag upthrust сила силы силу вес}
net-force: {name: {en: the net force, ru: равнодействующая сила}, of: force, letters: ΣF F_net F_res F_R ΣF_x ΣF_y, words: net resultant равнодействующ}
weight: {name: {en: the weight, ru: сила тяжести}, of: force, letters: W w P G F_g F_w F_т F_тяж, words: weight gravity gravitational вес тяжести тяготени}
friction: {name: {en: the force of friction, ru: сила трения}, of: force, letters: f F_f F_fr F_тр f_k f_s F_k, words: friction трения}
normal-force: {name: {en: the normal force, ru: сила реакции опоры}, of: force, letters: N R n F_N F_n, words: normal reaction реакци нормальн}
tension: {name: {en: the tension, ru: сила натяжения}, of: force, letters: T F_T F_н, words: tension натяжени}
buoyancy: {name: {en: the upthrust, ru: выталкивающая сила}, of: force, letters: F_b F_B F_A F_арх U B, words: buoyan upthrust архимед выталкивающ}
spring-force: {name: {en: the elastic force, ru: сила упругости}, of: force, letters: F_s F_упр, words: spring elastic упругост}
centripetal-force: {name: {en: the centripetal force, ru: центростремительная сила}, of: force, letters: F_c F_ц, words: centripetal центростремительн}
friction-coefficient: {name: {en: the coefficient of friction, ru: коэффициент трения}, unit: "1", letters: μ μ_k μ_s k, words: friction трения}
stiffness: {name: {en: the spring constant, ru: жёсткость}, unit: N/m, letters: k, words: stiffness spring жесткост жёсткост}
momentum: {name: {en: the momentum, ru: импульс}, unit: kg*m/s, letters: p, words: momentum импульс}
impulse: {name: {en: the impulse, ru: импульс силы}, unit: N*s, letters: J I Δp, words: impulse}
torque: {name: {en: the moment of the force, ru: момент силы}, unit: N*m, letters: M τ T, words: torque moment момент}
inertia: {name: {en: the moment of inertia, ru: момент инерции}, unit: kg*m^2, letters: I J, words: inertia инерции}
angular-momentum: {name: {en: the angular momentum, ru: момент импульса}, unit: kg*m^2/s, letters: L}
pressure: {name: {en: the pressure, ru: давление}, unit: Pa, letters: p P, words: pressure давлени}
stress: {name: {en: the stress, ru: механическое напряжение}, unit: Pa, letters: σ, words: stress}
strain: {name: {en: the strain, ru: относительное удлинение}, unit: "1", letters: ε, words: strain}
modulus: {name: {en: the Young modulus, ru: модуль Юнга}, unit: Pa, letters: E Y, words: young юнга}
flow: {name: {en: the rate of flow, ru: расход}, unit: m^3/s, letters: Q, words: flow расход}

energy: {name: {en: the energy, ru: энергия}, unit: J, letters: E W ΔE, words: energy work heat энерги работ теплот}
kinetic-energy: {name: {en: the kinetic energy, ru: кинетическая энергия}, of: energy, letters: E_k E_K KE K W_к E_кин, words: kinetic кинетическ}
potential-energy: {name: {en: the potential energy, ru: потенциальная энергия}, of: energy, letters: E_p E_P PE GPE EPE U E_п W_п E_пот, words: potential elastic потенциальн}
work: {name: {en: the work, ru: работа}, of: energy, letters: W A, words: work работ}
heat: {name: {en: the heat, ru: количество теплоты}, of: energy, letters: Q q, words: heat thermal теплот}
internal-energy: {name: {en: the internal energy, ru: внутренняя энергия}, of: energy, letters: U ΔU, words: internal внутренн}
work-function: {name: {en: the work function, ru: работа выхода}, of: energy, letters: φ Φ W_0 A_вых, words: function выхода}
power: {name: {en: the power, ru: мощность}, unit: W, letters: P N, words: power мощност}
intensity: {name: {en: the intensity, ru: интенсивность}, unit: W/m^2, letters: I, words: intensity интенсивност}
efficiency: {name: {en: the efficiency, ru: КПД}, unit: "1", letters: η e КПД, words: efficiency кпд}

temperature: {name: {en: the temperature, ru: температура}, unit: K, letters: T t θ, words: temperature температур}
temperature-change: {name: {en: the change of temperature, ru: изменение температуры}, unit: K, letters: ΔT Δt Δθ, words: rise change drop изменени}
specific-heat: {name: {en: the specific heat capacity, ru: удельная теплоёмкость}, unit: J/(kg*K), letters: c, words: specific удельн}
heat-capacity: {name: {en: the heat capacity, ru: теплоёмкость}, unit: J/K, letters: C}
latent-heat: {name: {en: the specific latent heat, ru: удельная теплота}, unit: J/kg, letters: L l λ r q L_f L_v, words: latent плавлени парообразовани сгорани}
expansion: {name: {en: the coefficient of expansion, ru: коэффициент теплового расширения}, unit: 1/K, letters: α β γ, words: expansion расширени}
conductivity: {name: {en: the thermal conductivity, ru: теплопроводность}, unit: W/(m*K), letters: k λ κ, words: conductivity теплопроводност}
entropy: {name: {en: the entropy, ru: энтропия}, unit: J/K, letters: S ΔS, words: entropy энтропи}

charge: {name: {en: the charge, ru: заряд}, unit: C, letters: q Q, words: charge заряд}
current: {name: {en: the current, ru: сила тока}, unit: A, letters: I i, words: current ток тока}
voltage: {name: {en: the voltage, ru: напряжение}, unit: V, letters: V U u ΔV, words: voltage potential emf напряжени потенциал эдс}
emf: {name: {en: the emf, ru: ЭДС}, of: voltage, letters: E ε ℰ emf EMF ЭДС, words: emf electromotive эдс}
resistance: {name: {en: the resistance, ru: сопротивление}, unit: Ω, letters: R, words: resistance resistor сопротивлени}
internal-resistance: {name: {en: the internal resistance, ru: внутреннее сопротивление}, of: resistance, letters: r, words: internal внутренн}
reactance: {name: {en: the reactance, ru: реактивное сопротивление}, unit: Ω, letters: X X_L X_C Z, words: reactance impedance}
resistivity: {name: {en: the resistivity, ru: удельное сопротивление}, unit: Ω*m, letters: ρ, words: resistivity удельн}
capacitance: {name: {en: the capacitance, ru: ёмкость}, unit: F, letters: C, words: capacitance емкост ёмкост}
inductance: {name: {en: the inductance, ru: индуктивность}, unit: H, letters: L, words: inductance индуктивност}
electric-field: {name: {en: the electric field strength, ru: напряжённость поля}, unit: V/m, letters: E, words: field напряженност напряжённост}
magnetic-field: {name: {en: the magnetic flux density, ru: магнитная индукция}, unit: T, letters: B, words: magnetic индукци}
flux: {name: {en: the magnetic flux, ru: магнитный поток}, unit: Wb, letters: Φ ΔΦ, words: flux поток}

refractive-index: {name: {en: the refractive index, ru: показатель преломления}, unit: "1", letters: n, words: refractive index показатель}
optical-power: {name: {en: the power of the lens, ru: оптическая сила}, unit: 1/m, letters: D P, words: оптическ}
magnification: {name: {en: the magnification, ru: увеличение}, unit: "1", letters: m M Γ, words: magnification увеличени}

amount: {name: {en: the amount of substance, ru: количество вещества}, unit: mol, letters: n ν, words: amount moles количеств}
molar-mass: {name: {en: the molar mass, ru: молярная масса}, unit: kg/mol, letters: M μ M_r A_r, words: molar молярн}
concentration: {name: {en: the concentration, ru: концентрация}, unit: mol/m^3, letters: c C M, words: concentration molarity концентраци}
number-density: {name: {en: the number density, ru: концентрация частиц}, unit: 1/m^3, letters: n}
molar-energy: {name: {en: the energy per mole, ru: энергия на моль}, unit: J/mol, letters: ΔH ΔG, words: enthalpy энтальпи}
molar-entropy: {name: {en: the entropy per mole, ru: энтропия на моль}, unit: J/(mol*K), letters: ΔS}
fraction: {name: {en: the fraction, ru: доля}, unit: "1", letters: w ω η, words: fraction yield доля долю выход}
acidity: {name: {en: the acidity, ru: показатель кислотности}, unit: "1", letters: pH pOH pKa}

number: {name: {en: the number, ru: число}, unit: "1"}
count: {name: {en: the number, ru: количество}, unit: "1", letters: n N k, words: number count число количеств}
money: {name: {en: the sum of money, ru: денежная сумма}, unit: "1", letters: A P S I FV, words: balance deposit principal cost price сумма вклад стоимост цена}
rate: {name: {en: the rate, ru: ставка}, unit: "1", letters: r i p, words: rate ставк}
growth-factor: {name: {en: the factor, ru: множитель}, unit: "1", letters: k q r, words: factor multiplier ratio множител знаменател}
probability: {name: {en: the probability, ru: вероятность}, unit: "1", letters: p P q, words: probability вероятност}
mean: {name: {en: the mean, ru: среднее значение}, unit: "1", letters: μ x̄ m M E, words: mean average expect средн ожидани}
variance: {name: {en: the variance, ru: дисперсия}, unit: "1", letters: D Var, words: variance дисперси}
deviation: {name: {en: the standard deviation, ru: стандартное отклонение}, unit: "1", letters: σ s SD, words: deviation отклонени}
discriminant: {name: {en: the discriminant, ru: дискриминант}, unit: "1", letters: D Δ, words: discriminant дискриминант}
gradient: {name: {en: the gradient, ru: угловой коэффициент}, unit: "1", letters: m k, words: gradient slope наклон}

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

margin: {name: {en: the margin of error, ru: предельная ошибка}, unit: "1", letters: E ME EBM EBP, words: margin предельн}
acid-constant: {name: {en: the dissociation constant, ru: константа диссоциации}, unit: mol/m^3, letters: K K_a K_b, words: dissociation диссоциаци}
