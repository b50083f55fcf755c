# The standard laws, by ID. Each letter is of a kind in kinds.yaml, which gives its
# dimension and its other usual spellings. Problem files refer to the IDs, so those never change.
# A law that is fixed is wrong with any other factor, whatever the problem.

# Motion
uniform-motion:
  name: {en: motion at a steady speed, ru: равномерное движение}
  equation: s = v*t
  letters: {s: distance, v: speed, t: time}
acceleration:
  name: {en: the definition of acceleration, ru: определение ускорения}
  equation: v = u + a*t
  letters: {v: final-speed, u: initial-speed, a: acceleration, t: time}
speed-from-rest:
  name: {en: speed gained from rest, ru: скорость при разгоне из покоя}
  equation: v = a*t
  letters: {v: speed, a: acceleration, t: time}
change-of-speed:
  name: {en: acceleration as the rate of change of speed, ru: ускорение как быстрота изменения скорости}
  equation: a = Δv/Δt
  letters: {a: acceleration, Δv: speed, Δt: time}
distance-in-time:
  name: {en: distance at a steady acceleration, ru: путь при равноускоренном движении}
  equation: s = u*t + a*t^2/2
  letters: {s: distance, u: initial-speed, t: time, a: acceleration}
distance-from-rest:
  name: {en: distance covered from rest, ru: путь при разгоне из покоя}
  equation: s = a*t^2/2
  letters: {s: distance, a: acceleration, t: time}
distance-by-final-speed:
  name: {en: distance from the final speed, ru: путь через конечную скорость}
  equation: s = v*t - a*t^2/2
  letters: {s: distance, v: final-speed, t: time, a: acceleration}
position-in-time:
  name: {en: position at a steady acceleration, ru: координата при равноускоренном движении}
  equation: x = x_0 + u*t + a*t^2/2
  letters: {x: distance, x_0: distance, u: initial-speed, t: time, a: acceleration}
timeless:
  name: {en: speed and distance at a steady acceleration, ru: формула пути без времени}
  equation: v^2 = u^2 + 2*a*s
  letters: {v: final-speed, u: initial-speed, a: acceleration, s: distance}
timeless-from-rest:
  name: {en: speed and distance from rest, ru: связь скорости и пути при разгоне из покоя}
  equation: v^2 = 2*a*s
  letters: {v: speed, a: acceleration, s: distance}
distance-by-mean-speed:
  name: {en: distance from the mean speed, ru: путь через среднюю скорость}
  equation: s = (u + v)*t/2
  letters: {s: distance, u: initial-speed, v: final-speed, t: time}
mean-speed:
  name: {en: mean speed at a steady acceleration, ru: средняя скорость равноускоренного движения}
  equation: v_avg = (u + v)/2
  letters: {v_avg: mean-speed, u: initial-speed, v: final-speed}
free-fall-speed:
  name: {en: speed in free fall, ru: скорость при свободном падении}
  equation: v = g*t
  letters: {v: speed, g: gravity, t: time}
free-fall-height:
  name: {en: distance in free fall, ru: высота при свободном падении}
  equation: h = g*t^2/2
  letters: {h: height, g: gravity, t: time}
fall-speed:
  name: {en: speed after a fall, ru: скорость после падения с высоты}
  equation: v^2 = 2*g*h
  letters: {v: speed, g: gravity, h: height}
thrown-down-speed:
  name: {en: speed of a falling body, ru: скорость падающего тела}
  equation: v = u + g*t
  letters: {v: final-speed, u: initial-speed, g: gravity, t: time}
thrown-up-speed:
  name: {en: speed of a body thrown upwards, ru: "скорость тела, брошенного вверх"}
  equation: v = u - g*t
  letters: {v: final-speed, u: initial-speed, g: gravity, t: time}
thrown-down-height:
  name: {en: distance that a thrown body falls, ru: "путь тела, брошенного вниз"}
  equation: h = u*t + g*t^2/2
  letters: {h: height, u: initial-speed, t: time, g: gravity}
thrown-up-height:
  name: {en: height of a body thrown upwards, ru: "высота тела, брошенного вверх"}
  equation: h = u*t - g*t^2/2
  letters: {h: height, u: initial-speed, t: time, g: gravity}
thrown-timeless:
  name: {en: speed and height of a thrown body, ru: связь скорости и высоты брошенного тела}
  equation: v^2 = u^2 + 2*g*h
  letters: {v: final-speed, u: initial-speed, g: gravity, h: height}
projectile-range:
  name: {en: the range of a projectile, ru: дальность полёта}
  equation: R = v^2*sin(2*θ)/g
  letters: {R: range, v: speed, θ: angle, g: gravity}
projectile-height:
  name: {en: the greatest height of a projectile, ru: наибольшая высота полёта}
  equation: H = v^2*sin(θ)^2/(2*g)
  letters: {H: height, v: speed, θ: angle, g: gravity}
projectile-time:
  name: {en: the time of flight, ru: время полёта}
  equation: t = 2*v*sin(θ)/g
  letters: {t: time, v: speed, θ: angle, g: gravity}
frequency:
  name: {en: frequency and period, ru: частота и период}
  equation: f = 1/T
  letters: {f: frequency, T: period}
angular-frequency:
  name: {en: angular speed and frequency, ru: угловая скорость и частота}
  equation: ω = 2*pi*f
  letters: {ω: angular-speed, f: frequency}
angular-period:
  name: {en: angular speed and period, ru: угловая скорость и период}
  equation: ω = 2*pi/T
  letters: {ω: angular-speed, T: period}
angular-speed:
  name: {en: the definition of angular speed, ru: определение угловой скорости}
  equation: ω = θ/t
  letters: {ω: angular-speed, θ: angle, t: time}
rim-speed:
  name: {en: linear and angular speed, ru: линейная и угловая скорость}
  equation: v = ω*r
  letters: {v: speed, ω: angular-speed, r: radius}
orbit-speed:
  name: {en: speed round a circle, ru: скорость движения по окружности}
  equation: v = 2*pi*r/T
  letters: {v: speed, r: radius, T: period}
centripetal-acceleration:
  name: {en: centripetal acceleration, ru: центростремительное ускорение}
  equation: a = v^2/r
  letters: {a: centripetal-acceleration, v: speed, r: radius}
centripetal-by-angular-speed:
  name: {en: centripetal acceleration from angular speed, ru: центростремительное ускорение через угловую скорость}
  equation: a = ω^2*r
  letters: {a: centripetal-acceleration, ω: angular-speed, r: radius}
angular-acceleration:
  name: {en: steady angular acceleration, ru: равноускоренное вращение}
  equation: ω = ω_0 + α*t
  letters: {ω: angular-speed, ω_0: angular-speed, α: angular-acceleration, t: time}

# Forces
newton-second:
  name: {en: Newton's second law, ru: второй закон Ньютона}
  equation: F = m*a
  letters: {F: net-force, m: mass, a: acceleration}
weight:
  name: {en: weight, ru: сила тяжести}
  equation: W = m*g
  letters: {W: weight, m: mass, g: gravity}
friction:
  name: {en: the law of friction, ru: закон трения}
  equation: f = μ*N
  letters: {f: friction, μ: friction-coefficient, N: normal-force}
hooke:
  name: {en: Hooke's law, ru: закон Гука}
  equation: F = k*x
  letters: {F: spring-force, k: stiffness, x: extension}
centripetal-force:
  name: {en: centripetal force, ru: центростремительная сила}
  equation: F = m*v^2/r
  letters: {F: centripetal-force, m: mass, v: speed, r: radius}
centripetal-force-by-angular-speed:
  name: {en: centripetal force from angular speed, ru: центростремительная сила через угловую скорость}
  equation: F = m*ω^2*r
  letters: {F: centripetal-force, m: mass, ω: angular-speed, r: radius}
gravitation:
  name: {en: Newton's law of gravitation, ru: закон всемирного тяготения}
  equation: F = G*m_1*m_2/r^2
  letters: {F: weight, G: gravitational-constant, m_1: mass, m_2: mass, r: radius}
surface-gravity:
  name: {en: the strength of a gravitational field, ru: ускорение свободного падения на планете}
  equation: g = G*M/r^2
  letters: {g: acceleration, G: gravitational-constant, M: mass, r: radius}
orbital-speed:
  name: {en: the speed of a circular orbit, ru: первая космическая скорость}
  equation: v^2 = G*M/r
  letters: {v: speed, G: gravitational-constant, M: mass, r: radius}
escape-speed:
  name: {en: escape speed, ru: вторая космическая скорость}
  equation: v^2 = 2*G*M/r
  letters: {v: speed, G: gravitational-constant, M: mass, r: radius}
kepler-third:
  name: {en: Kepler's third law, ru: третий закон Кеплера}
  equation: T^2 = 4*pi^2*r^3/(G*M)
  letters: {T: period, r: radius, G: gravitational-constant, M: mass}
torque:
  name: {en: the moment of a force, ru: момент силы}
  equation: M = F*d
  letters: {M: torque, F: force, d: length}
lever:
  name: {en: the principle of moments, ru: правило рычага}
  equation: F_1*d_1 = F_2*d_2
  letters: {F_1: force, d_1: length, F_2: force, d_2: length}
newton-rotation:
  name: {en: Newton's second law for rotation, ru: основное уравнение вращательного движения}
  equation: τ = I*α
  letters: {τ: torque, I: inertia, α: angular-acceleration}
point-inertia:
  name: {en: the moment of inertia of a point mass, ru: момент инерции материальной точки}
  equation: I = m*r^2
  letters: {I: inertia, m: mass, r: radius}
disc-inertia:
  name: {en: the moment of inertia of a disc, ru: момент инерции диска}
  equation: I = m*r^2/2
  letters: {I: inertia, m: mass, r: radius}
angular-momentum:
  name: {en: angular momentum, ru: момент импульса}
  equation: L = I*ω
  letters: {L: angular-momentum, I: inertia, ω: angular-speed}
stress:
  name: {en: stress, ru: механическое напряжение}
  equation: σ = F/A
  letters: {σ: stress, F: force, A: area}
young:
  name: {en: Young's modulus, ru: модуль Юнга}
  equation: σ = E*ε
  letters: {σ: stress, E: modulus, ε: strain}

# Momentum and energy
momentum:
  name: {en: momentum, ru: импульс тела}
  equation: p = m*v
  letters: {p: momentum, m: mass, v: speed}
impulse:
  name: {en: the impulse of a force, ru: импульс силы}
  equation: J = F*t
  letters: {J: impulse, F: force, t: time}
impulse-momentum:
  name: {en: impulse and change of momentum, ru: закон изменения импульса}
  equation: F*t = m*v - m*u
  letters: {F: force, t: time, m: mass, v: final-speed, u: initial-speed}
momentum-conservation:
  name: {en: conservation of momentum, ru: закон сохранения импульса}
  equation: m_1*u_1 + m_2*u_2 = m_1*v_1 + m_2*v_2
  letters: {m_1: mass, u_1: initial-speed, m_2: mass, u_2: initial-speed, v_1: speed, v_2: speed}
sticking-collision:
  name: {en: conservation of momentum when bodies stick, ru: закон сохранения импульса при неупругом ударе}
  equation: m_1*v_1 + m_2*v_2 = (m_1 + m_2)*v
  letters: {m_1: mass, v_1: initial-speed, m_2: mass, v_2: initial-speed, v: initial-speed}
recoil:
  name: {en: conservation of momentum in a recoil, ru: закон сохранения импульса при отдаче}
  equation: m_1*v_1 = m_2*v_2
  letters: {m_1: mass, v_1: speed, m_2: mass, v_2: speed}
work:
  name: {en: the work of a force, ru: работа силы}
  equation: W = F*s
  letters: {W: work, F: force, s: distance}
work-at-an-angle:
  name: {en: the work of a force at an angle, ru: "работа силы, направленной под углом"}
  equation: W = F*s*cos(θ)
  letters: {W: work, F: force, s: distance, θ: angle}
kinetic-energy:
  name: {en: kinetic energy, ru: кинетическая энергия}
  equation: E_k = m*v^2/2
  fixed: true
  letters: {E_k: kinetic-energy, m: mass, v: speed}
kinetic-by-momentum:
  name: {en: kinetic energy from momentum, ru: кинетическая энергия через импульс}
  equation: E_k = p^2/(2*m)
  letters: {E_k: kinetic-energy, p: momentum, m: mass}
rotational-energy:
  name: {en: the kinetic energy of rotation, ru: кинетическая энергия вращения}
  equation: E_k = I*ω^2/2
  fixed: true
  letters: {E_k: kinetic-energy, I: inertia, ω: angular-speed}
potential-energy:
  name: {en: gravitational potential energy, ru: потенциальная энергия в поле тяжести}
  equation: E_p = m*g*h
  letters: {E_p: potential-energy, m: mass, g: gravity, h: height}
elastic-energy:
  name: {en: the energy of a spring, ru: энергия пружины}
  equation: E_p = k*x^2/2
  fixed: true
  letters: {E_p: potential-energy, k: stiffness, x: extension}
energy-conservation:
  name: {en: conservation of energy, ru: закон сохранения энергии}
  equation: m*g*h = m*v^2/2
  letters: {m: mass, g: gravity, h: height, v: speed}
energy-conservation-moving:
  name: {en: conservation of energy for a moving body, ru: закон сохранения энергии для движущегося тела}
  equation: m*u^2/2 + m*g*h = m*v^2/2
  letters: {m: mass, u: initial-speed, g: gravity, h: height, v: final-speed}
spring-launch:
  name: {en: conservation of energy for a spring, ru: закон сохранения энергии для пружины}
  equation: k*x^2/2 = m*v^2/2
  letters: {k: stiffness, x: extension, m: mass, v: speed}
work-energy:
  name: {en: the work-energy theorem, ru: теорема о кинетической энергии}
  equation: F*s = m*v^2/2 - m*u^2/2
  letters: {F: force, s: distance, m: mass, v: final-speed, u: initial-speed}
work-energy-from-rest:
  name: {en: the work-energy theorem from rest, ru: теорема о кинетической энергии при разгоне из покоя}
  equation: F*s = m*v^2/2
  letters: {F: force, s: distance, m: mass, v: speed}
power:
  name: {en: power, ru: мощность}
  equation: P = W/t
  letters: {P: power, W: work, t: time}
power-of-a-force:
  name: {en: the power of a force, ru: мощность силы}
  equation: P = F*v
  letters: {P: power, F: force, v: speed}
power-of-a-torque:
  name: {en: the power of a torque, ru: мощность при вращении}
  equation: P = τ*ω
  letters: {P: power, τ: torque, ω: angular-speed}
efficiency:
  name: {en: efficiency, ru: коэффициент полезного действия}
  equation: η = E_out/E_in
  letters: {η: efficiency, E_out: work, E_in: heat}
power-efficiency:
  name: {en: efficiency from powers, ru: КПД через мощности}
  equation: η = P_out/P_in
  letters: {η: efficiency, P_out: power, P_in: power}

# Fluids
density:
  name: {en: density, ru: плотность}
  equation: ρ = m/V
  letters: {ρ: density, m: mass, V: volume}
pressure:
  name: {en: pressure, ru: давление}
  equation: p = F/A
  letters: {p: pressure, F: force, A: area}
hydrostatic:
  name: {en: the pressure of a liquid, ru: гидростатическое давление}
  equation: p = ρ*g*h
  letters: {p: pressure, ρ: density, g: gravity, h: height}
archimedes:
  name: {en: Archimedes' principle, ru: закон Архимеда}
  equation: F = ρ*g*V
  letters: {F: buoyancy, ρ: density, g: gravity, V: volume}
hydraulic-press:
  name: {en: the hydraulic press, ru: гидравлический пресс}
  equation: F_1/A_1 = F_2/A_2
  letters: {F_1: force, A_1: area, F_2: force, A_2: area}
flow-rate:
  name: {en: the rate of flow, ru: объёмный расход}
  equation: Q = A*v
  letters: {Q: flow, A: area, v: speed}
continuity:
  name: {en: the equation of continuity, ru: уравнение неразрывности}
  equation: A_1*v_1 = A_2*v_2
  letters: {A_1: area, v_1: speed, A_2: area, v_2: speed}

# Oscillations and waves
pendulum:
  name: {en: the period of a pendulum, ru: период математического маятника}
  equation: T = 2*pi*sqrt(l/g)
  letters: {T: period, l: length, g: gravity}
spring-period:
  name: {en: the period of a mass on a spring, ru: период пружинного маятника}
  equation: T = 2*pi*sqrt(m/k)
  letters: {T: period, m: mass, k: stiffness}
spring-frequency:
  name: {en: the angular frequency of a mass on a spring, ru: циклическая частота пружинного маятника}
  equation: ω^2 = k/m
  letters: {ω: angular-speed, k: stiffness, m: mass}
greatest-speed:
  name: {en: the greatest speed of an oscillation, ru: амплитуда скорости}
  equation: v = ω*A
  letters: {v: speed, ω: angular-speed, A: amplitude}
wave-speed:
  name: {en: the wave equation, ru: скорость волны}
  equation: v = f*λ
  letters: {v: speed, f: frequency, λ: wavelength}
wave-period:
  name: {en: wavelength and period, ru: длина волны и период}
  equation: λ = v*T
  letters: {λ: wavelength, v: speed, T: period}
intensity:
  name: {en: intensity, ru: интенсивность}
  equation: I = P/A
  letters: {I: intensity, P: power, A: area}
inverse-square:
  name: {en: the inverse square law, ru: закон обратных квадратов}
  equation: I = P/(4*pi*r^2)
  letters: {I: intensity, P: power, r: radius}

# Heat and gases
heating:
  name: {en: the heat that warms a body, ru: количество теплоты при нагревании}
  equation: Q = m*c*ΔT
  letters: {Q: heat, m: mass, c: specific-heat, ΔT: temperature-change}
heating-between:
  name: {en: the heat between two temperatures, ru: количество теплоты через две температуры}
  equation: Q = m*c*(T_2 - T_1)
  letters: {Q: heat, m: mass, c: specific-heat, T_2: temperature, T_1: temperature}
heat-capacity:
  name: {en: heat capacity, ru: теплоёмкость тела}
  equation: Q = C*ΔT
  letters: {Q: heat, C: heat-capacity, ΔT: temperature-change}
latent-heat:
  name: {en: latent heat, ru: теплота фазового перехода или сгорания}
  equation: Q = m*L
  letters: {Q: heat, m: mass, L: latent-heat}
heater:
  name: {en: the heat from a heater, ru: баланс энергии нагревателя}
  equation: P*t = m*c*ΔT
  letters: {P: power, t: time, m: mass, c: specific-heat, ΔT: temperature-change}
linear-expansion:
  name: {en: thermal expansion, ru: линейное тепловое расширение}
  equation: Δl = α*l*ΔT
  letters: {Δl: extension, α: expansion, l: length, ΔT: temperature-change}
conduction:
  name: {en: the conduction of heat, ru: закон теплопроводности}
  equation: P = k*A*ΔT/d
  letters: {P: power, k: conductivity, A: area, ΔT: temperature-change, d: length}
ideal-gas:
  name: {en: the ideal gas law, ru: уравнение Менделеева — Клапейрона}
  equation: p*V = n*R*T
  letters: {p: pressure, V: volume, n: amount, R: gas-constant, T: temperature}
ideal-gas-by-mass:
  name: {en: the ideal gas law with a mass, ru: уравнение Менделеева — Клапейрона через массу}
  equation: p*V = m*R*T/M
  letters: {p: pressure, V: volume, m: mass, R: gas-constant, T: temperature, M: molar-mass}
ideal-gas-by-molecules:
  name: {en: the ideal gas law with molecules, ru: уравнение состояния через число молекул}
  equation: p*V = N*k*T
  letters: {p: pressure, V: volume, N: count, k: boltzmann, T: temperature}
gas-pressure:
  name: {en: the pressure of a gas, ru: давление газа через концентрацию}
  equation: p = n*k*T
  letters: {p: pressure, n: number-density, k: boltzmann, T: temperature}
combined-gas:
  name: {en: the combined gas law, ru: объединённый газовый закон}
  equation: p_1*V_1/T_1 = p_2*V_2/T_2
  letters: {p_1: pressure, V_1: volume, T_1: temperature, p_2: pressure, V_2: volume, T_2: temperature}
boyle:
  name: {en: Boyle's law, ru: закон Бойля — Мариотта}
  equation: p_1*V_1 = p_2*V_2
  letters: {p_1: pressure, V_1: volume, p_2: pressure, V_2: volume}
charles:
  name: {en: Charles's law, ru: закон Гей-Люссака}
  equation: V_1/T_1 = V_2/T_2
  letters: {V_1: volume, T_1: temperature, V_2: volume, T_2: temperature}
pressure-law:
  name: {en: the pressure law, ru: закон Шарля}
  equation: p_1/T_1 = p_2/T_2
  letters: {p_1: pressure, T_1: temperature, p_2: pressure, T_2: temperature}
molecular-energy:
  name: {en: the mean energy of a molecule, ru: средняя энергия молекулы}
  equation: E_k = 3*k*T/2
  letters: {E_k: kinetic-energy, k: boltzmann, T: temperature}
molecular-speed:
  name: {en: the root mean square speed, ru: средняя квадратичная скорость}
  equation: v^2 = 3*R*T/M
  letters: {v: speed, R: gas-constant, T: temperature, M: molar-mass}
internal-energy:
  name: {en: the internal energy of a monatomic gas, ru: внутренняя энергия одноатомного газа}
  equation: U = 3*n*R*T/2
  letters: {U: internal-energy, n: amount, R: gas-constant, T: temperature}
first-law:
  name: {en: the first law of thermodynamics, ru: первый закон термодинамики}
  equation: Q = ΔU + W
  letters: {Q: heat, ΔU: internal-energy, W: work}
gas-work:
  name: {en: the work of a gas, ru: работа газа}
  equation: W = p*ΔV
  letters: {W: work, p: pressure, ΔV: volume}
carnot:
  name: {en: the efficiency of a Carnot engine, ru: КПД цикла Карно}
  equation: η = 1 - T_2/T_1
  letters: {η: efficiency, T_2: temperature, T_1: temperature}
entropy:
  name: {en: a change of entropy, ru: изменение энтропии}
  equation: ΔS = Q/T
  letters: {ΔS: entropy, Q: heat, T: temperature}
stefan-boltzmann:
  name: {en: the Stefan-Boltzmann law, ru: закон Стефана — Больцмана}
  equation: P = σ*A*T^4
  letters: {P: power, σ: stefan, A: area, T: temperature}
wien:
  name: {en: Wien's law, ru: закон смещения Вина}
  equation: λ = b/T
  letters: {λ: wavelength, b: wien, T: temperature}

# Electricity and magnetism
current:
  name: {en: current, ru: сила тока}
  equation: I = q/t
  letters: {I: current, q: charge, t: time}
charge-count:
  name: {en: charge in electrons, ru: дискретность заряда}
  equation: q = N*e
  letters: {q: charge, N: count, e: elementary-charge}
ohm:
  name: {en: Ohm's law, ru: закон Ома}
  equation: V = I*R
  letters: {V: voltage, I: current, R: resistance}
ohm-whole-circuit:
  name: {en: Ohm's law for a whole circuit, ru: закон Ома для полной цепи}
  equation: E = I*(R + r)
  letters: {E: emf, I: current, R: resistance, r: internal-resistance}
terminal-voltage:
  name: {en: terminal voltage, ru: напряжение на зажимах источника}
  equation: V = E - I*r
  letters: {V: voltage, E: emf, I: current, r: internal-resistance}
series-resistors:
  name: {en: resistors in series, ru: последовательное соединение проводников}
  equation: R = R_1 + R_2
  letters: {R: resistance, R_1: resistance, R_2: resistance}
parallel-resistors:
  name: {en: resistors in parallel, ru: параллельное соединение проводников}
  equation: 1/R = 1/R_1 + 1/R_2
  letters: {R: resistance, R_1: resistance, R_2: resistance}
potential-divider:
  name: {en: the potential divider, ru: делитель напряжения}
  equation: V_1 = V*R_1/(R_1 + R_2)
  letters: {V_1: voltage, V: voltage, R_1: resistance, R_2: resistance}
resistivity:
  name: {en: the resistance of a wire, ru: сопротивление проводника}
  equation: R = ρ*l/A
  letters: {R: resistance, ρ: resistivity, l: length, A: area}
electric-power:
  name: {en: electric power, ru: мощность тока}
  equation: P = V*I
  letters: {P: power, V: voltage, I: current}
power-by-current:
  name: {en: power from current and resistance, ru: мощность через силу тока и сопротивление}
  equation: P = I^2*R
  letters: {P: power, I: current, R: resistance}
power-by-voltage:
  name: {en: power from voltage and resistance, ru: мощность через напряжение и сопротивление}
  equation: P = V^2/R
  letters: {P: power, V: voltage, R: resistance}
electric-energy:
  name: {en: the work of a current, ru: работа тока}
  equation: W = V*I*t
  letters: {W: work, V: voltage, I: current, t: time}
joule:
  name: {en: Joule's law, ru: закон Джоуля — Ленца}
  equation: Q = I^2*R*t
  letters: {Q: heat, I: current, R: resistance, t: time}
charge-energy:
  name: {en: the energy that a charge gains, ru: работа электрического поля}
  equation: W = q*V
  letters: {W: work, q: charge, V: voltage}
electron-energy:
  name: {en: the energy that an electron gains, ru: "энергия, которую получает электрон"}
  equation: W = e*V
  letters: {W: work, e: elementary-charge, V: voltage}
accelerated-charge:
  name: {en: the speed of an accelerated charge, ru: разгон заряда электрическим полем}
  equation: q*V = m*v^2/2
  letters: {q: charge, V: voltage, m: mass, v: speed}
coulomb:
  name: {en: Coulomb's law, ru: закон Кулона}
  equation: F = k*q_1*q_2/r^2
  letters: {F: force, k: coulomb, q_1: charge, q_2: charge, r: distance}
field-strength:
  name: {en: electric field strength, ru: напряжённость электрического поля}
  equation: E = F/q
  letters: {E: electric-field, F: force, q: charge}
point-field:
  name: {en: the field of a point charge, ru: поле точечного заряда}
  equation: E = k*q/r^2
  letters: {E: electric-field, k: coulomb, q: charge, r: distance}
point-potential:
  name: {en: the potential of a point charge, ru: потенциал точечного заряда}
  equation: V = k*q/r
  letters: {V: voltage, k: coulomb, q: charge, r: distance}
uniform-field:
  name: {en: a uniform electric field, ru: однородное электрическое поле}
  equation: E = V/d
  letters: {E: electric-field, V: voltage, d: distance}
capacitance:
  name: {en: capacitance, ru: электроёмкость}
  equation: C = q/V
  letters: {C: capacitance, q: charge, V: voltage}
plate-capacitor:
  name: {en: a parallel-plate capacitor, ru: ёмкость плоского конденсатора}
  equation: C = ε_0*A/d
  letters: {C: capacitance, ε_0: permittivity, A: area, d: distance}
capacitor-energy:
  name: {en: the energy of a capacitor, ru: энергия конденсатора}
  equation: W = C*V^2/2
  letters: {W: energy, C: capacitance, V: voltage}
capacitor-energy-by-charge:
  name: {en: the energy of a capacitor from its charge, ru: энергия конденсатора через заряд}
  equation: W = q^2/(2*C)
  letters: {W: energy, q: charge, C: capacitance}
capacitor-energy-by-both:
  name: {en: the energy of a capacitor from charge and voltage, ru: энергия конденсатора через заряд и напряжение}
  equation: W = q*V/2
  letters: {W: energy, q: charge, V: voltage}
series-capacitors:
  name: {en: capacitors in series, ru: последовательное соединение конденсаторов}
  equation: 1/C = 1/C_1 + 1/C_2
  letters: {C: capacitance, C_1: capacitance, C_2: capacitance}
parallel-capacitors:
  name: {en: capacitors in parallel, ru: параллельное соединение конденсаторов}
  equation: C = C_1 + C_2
  letters: {C: capacitance, C_1: capacitance, C_2: capacitance}
time-constant:
  name: {en: the time constant of a circuit, ru: постоянная времени цепи}
  equation: τ = R*C
  letters: {τ: time-constant, R: resistance, C: capacitance}
discharge:
  name: {en: the discharge of a capacitor, ru: разряд конденсатора}
  equation: V = V_0*exp(-t/(R*C))
  letters: {V: voltage, V_0: voltage, t: time, R: resistance, C: capacitance}
ampere-force:
  name: {en: the force on a wire, ru: сила Ампера}
  equation: F = B*I*l
  letters: {F: force, B: magnetic-field, I: current, l: length}
ampere-force-at-an-angle:
  name: {en: the force on a wire at an angle, ru: сила Ампера под углом к полю}
  equation: F = B*I*l*sin(θ)
  letters: {F: force, B: magnetic-field, I: current, l: length, θ: angle}
lorentz-force:
  name: {en: the force on a moving charge, ru: сила Лоренца}
  equation: F = q*v*B
  letters: {F: force, q: charge, v: speed, B: magnetic-field}
cyclotron-radius:
  name: {en: the radius of a charge's path in a magnetic field, ru: радиус траектории заряда в магнитном поле}
  equation: r = m*v/(q*B)
  letters: {r: radius, m: mass, v: speed, q: charge, B: magnetic-field}
wire-field:
  name: {en: the field of a straight wire, ru: поле прямого провода}
  equation: B = μ_0*I/(2*pi*r)
  letters: {B: magnetic-field, μ_0: permeability, I: current, r: distance}
magnetic-flux:
  name: {en: magnetic flux, ru: магнитный поток}
  equation: Φ = B*A
  letters: {Φ: flux, B: magnetic-field, A: area}
induction:
  name: {en: Faraday's law of induction, ru: закон электромагнитной индукции}
  equation: E = N*ΔΦ/Δt
  letters: {E: emf, N: count, ΔΦ: flux, Δt: time}
moving-rod:
  name: {en: the emf of a moving rod, ru: ЭДС движущегося проводника}
  equation: E = B*l*v
  letters: {E: emf, B: magnetic-field, l: length, v: speed}
inductor-energy:
  name: {en: the energy of a coil, ru: энергия катушки}
  equation: W = L*I^2/2
  letters: {W: energy, L: inductance, I: current}
thomson:
  name: {en: the period of an LC circuit, ru: формула Томсона}
  equation: T = 2*pi*sqrt(L*C)
  letters: {T: period, L: inductance, C: capacitance}
inductive-reactance:
  name: {en: inductive reactance, ru: индуктивное сопротивление}
  equation: X_L = ω*L
  letters: {X_L: reactance, ω: angular-speed, L: inductance}
capacitive-reactance:
  name: {en: capacitive reactance, ru: ёмкостное сопротивление}
  equation: X_C = 1/(ω*C)
  letters: {X_C: reactance, ω: angular-speed, C: capacitance}
transformer:
  name: {en: the transformer equation, ru: формула трансформатора}
  equation: V_1/V_2 = N_1/N_2
  letters: {V_1: voltage, V_2: voltage, N_1: count, N_2: count}

# Optics
light-wave:
  name: {en: the wavelength of light, ru: длина световой волны}
  equation: c = f*λ
  letters: {c: light-speed, f: frequency, λ: wavelength}
refractive-index:
  name: {en: the refractive index, ru: показатель преломления}
  equation: n = c/v
  letters: {n: refractive-index, c: light-speed, v: speed}
snell:
  name: {en: Snell's law, ru: закон преломления}
  equation: n_1*sin(θ_1) = n_2*sin(θ_2)
  letters: {n_1: refractive-index, θ_1: incidence, n_2: refractive-index, θ_2: refraction}
snell-from-air:
  name: {en: Snell's law for light from air, ru: закон преломления для света из воздуха}
  equation: n = sin(i)/sin(r)
  letters: {n: refractive-index, i: incidence, r: refraction}
critical-angle:
  name: {en: the critical angle, ru: предельный угол полного отражения}
  equation: sin(θ_c) = 1/n
  letters: {θ_c: critical-angle, n: refractive-index}
thin-lens:
  name: {en: the lens equation, ru: формула тонкой линзы}
  equation: 1/f = 1/u + 1/v
  letters: {f: focal-length, u: object-distance, v: image-distance}
lens-power:
  name: {en: the power of a lens, ru: оптическая сила линзы}
  equation: D = 1/f
  letters: {D: optical-power, f: focal-length}
magnification:
  name: {en: magnification, ru: увеличение линзы}
  equation: m = v/u
  letters: {m: magnification, v: image-distance, u: object-distance}
mirror-focus:
  name: {en: the focal length of a mirror, ru: фокусное расстояние зеркала}
  equation: f = R/2
  letters: {f: focal-length, R: radius}
grating:
  name: {en: the diffraction grating, ru: формула дифракционной решётки}
  equation: d*sin(θ) = n*λ
  letters: {d: length, θ: angle, n: count, λ: wavelength}
double-slit:
  name: {en: the spacing of fringes, ru: ширина интерференционных полос}
  equation: x = λ*D/d
  letters: {x: distance, λ: wavelength, D: length, d: length}

# Atoms and nuclei
photon-energy:
  name: {en: the energy of a photon, ru: энергия фотона}
  equation: E = h*f
  letters: {E: energy, h: planck, f: frequency}
photon-wavelength:
  name: {en: the energy of a photon from its wavelength, ru: энергия фотона через длину волны}
  equation: E = h*c/λ
  letters: {E: energy, h: planck, c: light-speed, λ: wavelength}
photon-momentum:
  name: {en: the energy of a photon from its momentum, ru: энергия фотона через импульс}
  equation: E = p*c
  letters: {E: energy, p: momentum, c: light-speed}
de-broglie:
  name: {en: the de Broglie wavelength, ru: длина волны де Бройля}
  equation: λ = h/p
  letters: {λ: wavelength, h: planck, p: momentum}
de-broglie-by-speed:
  name: {en: the de Broglie wavelength from speed, ru: длина волны де Бройля через скорость}
  equation: λ = h/(m*v)
  letters: {λ: wavelength, h: planck, m: mass, v: speed}
photoelectric:
  name: {en: the photoelectric equation, ru: уравнение Эйнштейна для фотоэффекта}
  equation: h*f = φ + E_k
  letters: {h: planck, f: frequency, φ: work-function, E_k: kinetic-energy}
mass-energy:
  name: {en: the equivalence of mass and energy, ru: связь массы и энергии}
  equation: E = m*c^2
  letters: {E: energy, m: mass, c: light-speed}
mass-defect:
  name: {en: binding energy, ru: энергия связи}
  equation: E = Δm*c^2
  letters: {E: energy, Δm: mass, c: light-speed}
lorentz-factor:
  name: {en: the Lorentz factor, ru: лоренц-фактор}
  equation: γ = 1/sqrt(1 - v^2/c^2)
  letters: {γ: number, v: speed, c: light-speed}
rydberg:
  name: {en: the Rydberg formula, ru: формула Ридберга}
  equation: 1/λ = R*(1/n_1^2 - 1/n_2^2)
  letters: {λ: wavelength, R: rydberg, n_1: count, n_2: count}
decay:
  name: {en: the law of radioactive decay, ru: закон радиоактивного распада}
  equation: N = N_0*exp(-λ*t)
  letters: {N: count, N_0: count, λ: decay-constant, t: time}
decay-by-half-life:
  name: {en: radioactive decay by half-lives, ru: закон распада через период полураспада}
  equation: N = N_0*2^(-t/T)
  letters: {N: count, N_0: count, t: time, T: half-life}
half-life:
  name: {en: the half-life, ru: период полураспада}
  equation: T = ln(2)/λ
  letters: {T: half-life, λ: decay-constant}
activity:
  name: {en: activity, ru: активность}
  equation: A = λ*N
  letters: {A: activity, λ: decay-constant, N: count}

# Geometry
pythagoras:
  name: {en: Pythagoras' theorem, ru: теорема Пифагора}
  equation: a^2 + b^2 = c^2
  letters: {a: length, b: length, c: hypotenuse}
sine:
  name: {en: the sine of an acute angle, ru: синус острого угла}
  equation: sin(θ) = opp/hyp
  letters: {θ: angle, opp: opposite, hyp: hypotenuse}
cosine:
  name: {en: the cosine of an acute angle, ru: косинус острого угла}
  equation: cos(θ) = adj/hyp
  letters: {θ: angle, adj: adjacent, hyp: hypotenuse}
tangent:
  name: {en: the tangent of an acute angle, ru: тангенс острого угла}
  equation: tan(θ) = opp/adj
  letters: {θ: angle, opp: opposite, adj: adjacent}
sine-rule:
  name: {en: the sine rule, ru: теорема синусов}
  equation: a/sin(A) = b/sin(B)
  letters: {a: length, A: angle, b: length, B: angle}
cosine-rule:
  name: {en: the cosine rule, ru: теорема косинусов}
  equation: c^2 = a^2 + b^2 - 2*a*b*cos(C)
  letters: {c: length, a: length, b: length, C: angle}
triangle-area:
  name: {en: the area of a triangle, ru: площадь треугольника}
  equation: A = b*h/2
  letters: {A: area, b: length, h: height}
triangle-area-by-sine:
  name: {en: the area of a triangle from an angle, ru: площадь треугольника через синус}
  equation: S = a*b*sin(C)/2
  letters: {S: area, a: length, b: length, C: angle}
heron:
  name: {en: Heron's formula, ru: формула Герона}
  equation: A^2 = s*(s - a)*(s - b)*(s - c)
  letters: {A: area, s: half-perimeter, a: length, b: length, c: length}
half-perimeter:
  name: {en: the half perimeter of a triangle, ru: полупериметр треугольника}
  equation: s = (a + b + c)/2
  letters: {s: half-perimeter, a: length, b: length, c: length}
rectangle-area:
  name: {en: the area of a rectangle, ru: площадь прямоугольника}
  equation: A = l*w
  letters: {A: area, l: length, w: width}
rectangle-perimeter:
  name: {en: the perimeter of a rectangle, ru: периметр прямоугольника}
  equation: P = 2*(l + w)
  letters: {P: perimeter, l: length, w: width}
square-area:
  name: {en: the area of a square, ru: площадь квадрата}
  equation: A = a^2
  letters: {A: area, a: length}
parallelogram-area:
  name: {en: the area of a parallelogram, ru: площадь параллелограмма}
  equation: A = b*h
  letters: {A: area, b: length, h: height}
trapezium-area:
  name: {en: the area of a trapezium, ru: площадь трапеции}
  equation: A = (a + b)*h/2
  letters: {A: area, a: length, b: length, h: height}
diameter:
  name: {en: diameter and radius, ru: диаметр и радиус}
  equation: d = 2*r
  letters: {d: diameter, r: radius}
circumference:
  name: {en: the circumference of a circle, ru: длина окружности}
  equation: C = 2*pi*r
  letters: {C: circumference, r: radius}
circumference-by-diameter:
  name: {en: the circumference from the diameter, ru: длина окружности через диаметр}
  equation: C = pi*d
  letters: {C: circumference, d: diameter}
circle-area:
  name: {en: the area of a circle, ru: площадь круга}
  equation: A = pi*r^2
  letters: {A: area, r: radius}
circle-area-by-diameter:
  name: {en: the area of a circle from its diameter, ru: площадь круга через диаметр}
  equation: A = pi*d^2/4
  letters: {A: area, d: diameter}
arc-length:
  name: {en: the length of an arc, ru: длина дуги}
  equation: s = r*θ
  letters: {s: length, r: radius, θ: angle}
sector-area:
  name: {en: the area of a sector, ru: площадь сектора}
  equation: A = r^2*θ/2
  letters: {A: area, r: radius, θ: angle}
cube-volume:
  name: {en: the volume of a cube, ru: объём куба}
  equation: V = a^3
  letters: {V: volume, a: length}
box-volume:
  name: {en: the volume of a cuboid, ru: объём прямоугольного параллелепипеда}
  equation: V = l*w*h
  letters: {V: volume, l: length, w: width, h: height}
prism-volume:
  name: {en: the volume of a prism, ru: объём призмы}
  equation: V = A*h
  letters: {V: volume, A: area, h: height}
pyramid-volume:
  name: {en: the volume of a pyramid, ru: объём пирамиды}
  equation: V = A*h/3
  letters: {V: volume, A: area, h: height}
cylinder-volume:
  name: {en: the volume of a cylinder, ru: объём цилиндра}
  equation: V = pi*r^2*h
  letters: {V: volume, r: radius, h: height}
cylinder-side:
  name: {en: the curved surface of a cylinder, ru: площадь боковой поверхности цилиндра}
  equation: A = 2*pi*r*h
  letters: {A: area, r: radius, h: height}
cylinder-surface:
  name: {en: the whole surface of a cylinder, ru: площадь полной поверхности цилиндра}
  equation: A = 2*pi*r*(r + h)
  letters: {A: area, r: radius, h: height}
cone-volume:
  name: {en: the volume of a cone, ru: объём конуса}
  equation: V = pi*r^2*h/3
  letters: {V: volume, r: radius, h: height}
cone-side:
  name: {en: the curved surface of a cone, ru: площадь боковой поверхности конуса}
  equation: A = pi*r*l
  letters: {A: area, r: radius, l: length}
sphere-volume:
  name: {en: the volume of a sphere, ru: объём шара}
  equation: V = 4*pi*r^3/3
  letters: {V: volume, r: radius}
sphere-surface:
  name: {en: the surface of a sphere, ru: площадь сферы}
  equation: A = 4*pi*r^2
  letters: {A: area, r: radius}

# Algebra and money
discriminant:
  name: {en: the discriminant, ru: дискриминант}
  equation: D = b^2 - 4*a*c
  letters: {D: discriminant, b: number, a: number, c: number}
gradient:
  name: {en: the gradient of a line, ru: угловой коэффициент прямой}
  equation: m = (y_2 - y_1)/(x_2 - x_1)
  letters: {m: gradient, y_2: number, y_1: number, x_2: number, x_1: number}
straight-line:
  name: {en: the equation of a line, ru: уравнение прямой}
  equation: y = m*x + c
  letters: {y: number, m: gradient, x: number, c: number}
arithmetic-term:
  name: {en: a term of an arithmetic progression, ru: член арифметической прогрессии}
  equation: a_n = a_1 + (n - 1)*d
  letters: {a_n: number, a_1: number, n: count, d: number}
arithmetic-sum:
  name: {en: the sum of an arithmetic progression, ru: сумма арифметической прогрессии}
  equation: S_n = n*(a_1 + a_n)/2
  letters: {S_n: number, n: count, a_1: number, a_n: number}
geometric-term:
  name: {en: a term of a geometric progression, ru: член геометрической прогрессии}
  equation: a_n = a_1*r^(n - 1)
  letters: {a_n: number, a_1: number, r: growth-factor, n: count}
geometric-series:
  name: {en: the sum of an infinite geometric progression, ru: сумма бесконечной геометрической прогрессии}
  equation: S = a/(1 - r)
  letters: {S: number, a: number, r: growth-factor}
simple-interest:
  name: {en: simple interest, ru: простые проценты}
  equation: I = P*r*n
  letters: {I: money, P: money, r: rate, n: count}
compound-interest:
  name: {en: compound interest, ru: сложные проценты}
  equation: A = P*(1 + r)^n
  letters: {A: money, P: money, r: rate, n: count}

# Chemistry
amount-by-mass:
  name: {en: the amount of substance from its mass, ru: количество вещества через массу}
  equation: n = m/M
  letters: {n: amount, m: mass, M: molar-mass}
particles:
  name: {en: the number of particles, ru: число частиц}
  equation: N = n*N_A
  letters: {N: count, n: amount, N_A: avogadro}
amount-by-volume:
  name: {en: the amount of a gas from its volume, ru: количество вещества через объём газа}
  equation: n = V/V_m
  letters: {n: amount, V: volume, V_m: molar-volume}
concentration:
  name: {en: molar concentration, ru: молярная концентрация}
  equation: c = n/V
  letters: {c: concentration, n: amount, V: volume}
dilution:
  name: {en: dilution, ru: закон разбавления}
  equation: c_1*V_1 = c_2*V_2
  letters: {c_1: concentration, V_1: volume, c_2: concentration, V_2: volume}
mass-fraction:
  name: {en: the mass fraction, ru: массовая доля}
  equation: w = m_1/m
  letters: {w: fraction, m_1: mass, m: mass}
gas-density:
  name: {en: the density of a gas, ru: плотность газа}
  equation: ρ = p*M/(R*T)
  letters: {ρ: density, p: pressure, M: molar-mass, R: gas-constant, T: temperature}
partial-pressures:
  name: {en: Dalton's law, ru: закон Дальтона}
  equation: p = p_1 + p_2
  letters: {p: pressure, p_1: pressure, p_2: pressure}
water-ions:
  name: {en: the ionic product of water, ru: ионное произведение воды}
  equation: pH + pOH = 14
  letters: {pH: acidity, pOH: acidity}
reaction-heat:
  name: {en: the heat of a reaction, ru: тепловой эффект реакции}
  equation: Q = n*ΔH
  letters: {Q: heat, n: amount, ΔH: molar-energy}
gibbs:
  name: {en: the Gibbs energy, ru: энергия Гиббса}
  equation: ΔG = ΔH - T*ΔS
  letters: {ΔG: molar-energy, ΔH: molar-energy, T: temperature, ΔS: molar-entropy}
electrolysis:
  name: {en: Faraday's law of electrolysis, ru: закон электролиза Фарадея}
  equation: m = M*I*t/(z*F)
  letters: {m: mass, M: molar-mass, I: current, t: time, z: count, F: faraday}

# Probability and statistics
classical-probability:
  name: {en: the probability of equally likely outcomes, ru: классическое определение вероятности}
  equation: P = m/n
  letters: {P: probability, m: count, n: count}
complement:
  name: {en: the probability of the opposite event, ru: вероятность противоположного события}
  equation: q = 1 - p
  letters: {q: probability, p: probability}
binomial-probability:
  name: {en: the binomial formula, ru: формула Бернулли}
  equation: P = binomial(n, k)*p^k*(1 - p)^(n - k)
  letters: {P: probability, n: count, k: count, p: probability}
binomial-mean:
  name: {en: the mean of a binomial distribution, ru: математическое ожидание биномиального распределения}
  equation: μ = n*p
  letters: {μ: mean, n: count, p: probability}
binomial-deviation:
  name: {en: the deviation of a binomial distribution, ru: стандартное отклонение биномиального распределения}
  equation: σ^2 = n*p*(1 - p)
  letters: {σ: deviation, n: count, p: probability}
poisson:
  name: {en: the Poisson formula, ru: формула Пуассона}
  equation: P = λ^k*exp(-λ)/k!
  letters: {P: probability, λ: mean, k: count}
standard-deviation:
  name: {en: deviation and variance, ru: стандартное отклонение и дисперсия}
  equation: σ = sqrt(D)
  letters: {σ: deviation, D: variance}
z-score:
  name: {en: the standard score, ru: стандартизованное значение}
  equation: z = (x - μ)/σ
  letters: {z: number, x: number, μ: mean, σ: deviation}
standard-error:
  name: {en: the standard error of a mean, ru: стандартная ошибка среднего}
  equation: SE = σ/sqrt(n)
  letters: {SE: number, σ: deviation, n: count}
sample-score:
  name: {en: the standard score of a sample's mean, ru: стандартизованное выборочное среднее}
  equation: z = (x̄ - μ)/(σ/sqrt(n))
  letters: {z: number, x̄: mean, μ: mean, σ: deviation, n: count}
t-statistic:
  name: {en: Student's statistic, ru: статистика Стьюдента}
  equation: t = (x̄ - μ)/(s/sqrt(n))
  letters: {t: number, x̄: mean, μ: mean, s: deviation, n: count}
variance-statistic:
  name: {en: the statistic for a variance, ru: статистика для дисперсии}
  equation: χ^2 = (n - 1)*s^2/σ^2
  letters: {χ: number, n: count, s: deviation, σ: deviation}
margin-of-error:
  name: {en: the margin of error of a mean, ru: предельная ошибка среднего}
  equation: E = z*σ/sqrt(n)
  letters: {E: margin, z: number, σ: deviation, n: count}
proportion-margin:
  name: {en: the margin of error of a proportion, ru: предельная ошибка доли}
  equation: E = z*sqrt(p*(1 - p)/n)
  letters: {E: margin, z: number, p: probability, n: count}

# Acids and bases
conjugate-pair:
  name: {en: the constants of a conjugate pair, ru: константы сопряжённой пары}
  equation: pK_a + pK_b = 14
  letters: {pK_a: acidity, pK_b: acidity}
buffer:
  name: {en: the Henderson–Hasselbalch equation, ru: уравнение Гендерсона — Хассельбаха}
  equation: pH = pK_a + lg(c_b/c_a)
  letters: {pH: acidity, pK_a: acidity, c_b: concentration, c_a: concentration}
dilution-of-acid:
  name: {en: Ostwald's dilution law, ru: закон разбавления Оствальда}
  equation: K = α^2*c/(1 - α)
  letters: {K: acid-constant, α: fraction, c: concentration}
