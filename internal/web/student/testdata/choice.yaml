title: Kinetic energy
statement: The speed of a car doubles. What happens to $E_k$?
choice:
  shuffle: false
  options:
    - {text: It doubles., message: The speed is squared.}
    - {text: It grows $4$ times., right: true, message: Twice two is four.}
    - It stays the same.
    - It halves.
