statement: A solution has pH {{pH}}. Find [H3O+] and [OH-].
quantities: {pH: , '[H3O+]': {unit: M}, '[OH-]': {unit: M}, K_w: }
given: {pH: 4.35, K_w: 1.0e-14}
find: ['[H3O+]', '[OH-]']
formulas: {acid: '[H3O+] = 10^-pH', water: 'K_w = [H3O+][OH-]'}
