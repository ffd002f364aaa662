# Ice Dream Cone in Spanish: pieces, sheets and rulebook. Translated by a model.
#   punchboard build ice-dream-cone --theme examples/themes/playa.yaml
format: 1
extends: beach
title: Helados de Ensueño
motifs:
  vanilla: {name: Vainilla}
  chocolate: {name: Chocolate}
  strawberry: {name: Fresa}
  mint: {name: Menta}
  star: {name: Estrella}
  heart: {name: Corazón}
  moon: {name: Luna}
  sun: {name: Sol}
cast:
  tourist-01: {name: Samu Castillos}
  tourist-02: {name: Bebé Bo}
  tourist-03: {name: Flora Flamenco}
  tourist-04: {name: Tito Tiburón}
  tourist-05: {name: Kai el Surfista}
  tourist-06: {name: Abuela Chapuzón}
  tourist-07: {name: Lola Socorrista}
  tourist-08: {name: Fito Fotos}
  tourist-09: {name: Capitán Percebe}
  tourist-10: {name: DJ Nova}
  tourist-11: {name: Berto el Tostado}
  tourist-12: {name: Pirata Pipo}
  tourist-13: {name: Nur la Buceadora}
  tourist-14: {name: Profe Caracola}
  tourist-15: {name: Zoe Monopatín}
  tourist-16: {name: Mo Músculos}
  tourist-17: {name: Amira Tragalibros}
  tourist-18: {name: Lani Ukelele}
  tourist-19: {name: Gus el Gafe}
  tourist-20: {name: Estela la Estrella}
  tourist-21: {name: Quique Vacaciones}
  tourist-22: {name: Kiran Cometas}
  tourist-23: {name: Chen Medallas}
  tourist-24: {name: Simona Soles}
  tourist-25: {name: Wilma Friolera}
  tourist-26: {name: Otis Lobo de Mar}
  tourist-27: {name: Doña Fanfarria}
  tourist-28: {name: El Gran Cucharón}
words:
  # Pieces and sheets
  variant-round: redondo
  variant-square: cuadrado
  just-one: Solo una
  just-two: Solo dos
  rearrange: Recolocar
  art-credit: "Iconos: {sources}"
  sheet-page: página {page} de {pages}
  sheet-print: Imprime al 100 %
  sheet-print-long-edge: Imprime al 100 %, giro por el borde largo
  sheet-print-short-edge: Imprime al 100 %, giro por el borde corto
  sheet-print-fold: Imprime al 100 %; dobla, pega y corta
  sheet-ruler: "{length} mm"
  calibrate-title: Alinea los reversos
  calibrate-front: |
    Este es el anverso.
    Dale la vuelta y míralo al trasluz.
  calibrate-right: "Primer número: DERECHA"
  calibrate-down: "Segundo: ABAJO"
  calibrate-steps: |
    1. Imprime las dos páginas en una hoja, al 100 %, igual que imprimirás el juego.

    2. Mira la hoja al trasluz, con esta cara hacia ti.

    3. En cada escala, busca la línea que continúa recta en otra de su mismo tipo, continua o discontinua, del anverso. Lee su número, con el signo menos si lo lleva. Si dudas entre dos líneas, toma el valor intermedio.

    4. Añade los dos números al generar las hojas:
    --backs {backs} --back-offset DERECHA,ABAJO

    Por ejemplo, 1.5 arriba y -0.5 en el lateral es
    --back-offset 1.5,-0.5

    Si ninguna línea coincide, la impresora se desvía más de 4 mm. Repite esta página con un --back-offset como 8,0 o 0,-8, que desplaza las escalas.

  # The rulebook
  noun-tourist: turista
  noun-tourists: turistas
  noun-a-tourist: un turista
  noun-parlors: heladerías
  noun-scene: Es el día más caluroso en la playa
  rules-title: "{title}: reglamento"
  rules-footer: "{title} · página {page} de {pages}"
  rules-players: "{players} jugadores"
  rules-player-count: Jugadores
  rules-partial-deck: >-
    **Con estas piezas no basta para jugar.** Mézclalas con un juego completo. Los dibujos pueden mostrar piezas que no
    tienes.
  rules-contents: Contenido
  rules-assembly: Montaje
  rules-set-up: Preparación
  rules-your-turn: Tu turno
  rules-end: Fin de la partida
  rules-scoring: Puntuación
  rules-total: Total
  rules-questions: ¿Y si...?
  rules-aid: De un vistazo
  rules-cut-out: Imprime otra vez esta página, mejor en cartulina, y recorta la copia por las líneas discontinuas.

  rules-tagline: Helados altísimos para {tourists} exigentes.
  rules-story: >-
    {Scene} y los {tourists} hacen cola ante vuestras {parlors} rivales. Toma bolas, apílalas en pirámide sobre tus
    conos, deja las que estorban en los de los demás y adelántate a servir cada pedido. Cuando se vaya el último
    {tourist}, **gana quien tenga más puntos**.
  rules-contents-scoops: "**Bolas de un sabor: {count}**"
  rules-contents-split: "**Bolas mixtas: {count}**"
  rules-contents-cones: "**Conos: {count}.** {sizes}."
  rules-contents-size: "{count}\_de\_tamaño\_{size}"
  rules-contents-tourists: "**{Tourists}: {count}**"
  rules-contents-tokens: "**Fichas: {count}**"
  rules-also-needed: >-
    Cada bola tiene un **sabor** con su número de menú: {vanilla} (1), {chocolate} (2), {strawberry} (3) o {mint} (4).
    En el centro lleva un **símbolo**: {star}, {heart}, {moon} o {sun}. **También hacen falta** dos bolsas.
  rules-assembly-text: >-
    Imprime las hojas al 100 % (tamaño real), en cartulina o en papel pegado a una caja de cereales. Recorta las piezas
    y, de la última página, la ayuda, el marcador y los peones. Los helados se montan tumbados sobre la mesa.

  rules-set-up-1: >-
    Baraja los {tourists} y forma un mazo boca abajo con los que indica la tabla. Guarda el resto. Saca {row} boca arriba,
    en **fila**. El más alejado del mazo es el primero.
  rules-set-up-2: Mete las bolas en una **bolsa** y los conos en la otra. Saca siempre la primera pieza que toques.
  rules-set-up-3: Saca {centre} bolas y ponlas boca arriba en el **centro**.
  rules-set-up-4: Cada jugador saca **un cono** y toma **una ficha de cada tipo**. Guarda las que sobren.
  rules-set-up-5: >-
    Empieza quien haya comido helado más recientemente, y se sigue en sentido horario. En ese orden, poned los **peones**
    en el marcador, en los puntos iniciales de la tabla.
  rules-set-up-tourists: "{Tourists}"
  rules-set-up-points: Puntos iniciales

  rules-your-turn-text: "**Toma** bolas, **colócalas**, **sirve** si puedes y quieres, y **repón** el centro si está vacío."
  rules-take: Toma bolas
  rules-take-text: |
    Nombra **un sabor o un símbolo** y toma **todas** las bolas del centro que lo tengan. Al menos una debe encajar en un cono tuyo, según el paso 2. No se puede pasar.
    **¿Ninguna bola del centro encaja en tus conos,** o no tienes cono? Saca antes un cono de la bolsa.
    **Puedes tener {most-cones} conos.** Siempre que te sobre uno, descarta en el acto el que quieras, con sus bolas.
  rules-take-example: "Con **{name}** tomas estas {count}."
  rules-place: Colócalas de una en una
  rules-place-text: |
    La **primera va en un cono tuyo.** Las demás, en los de cualquiera y en cualquier orden. **Debes seguir colocando** mientras alguna encaje en algún sitio. Devuelve al centro las que sobren.
    - **Piso a piso.** El número del cono dice cuántas bolas caben en la base. En cada piso cabe una menos. Usa cualquier hueco de un piso, pero complétalo antes de empezar el siguiente.
    - **Cada sabor forma un solo grupo.** Si su sabor ya está en ese cono, la bola nueva debe tocarlo: al lado, encima o debajo.
    - **Los símbolos iguales te frenan.** Puedes colocar una bola tocando otra con su mismo símbolo, pero será la última de este turno.
  rules-place-layers: Los tres pisos de un cono de tamaño 3.
  rules-place-fits: La bola nueva, con aro, toca su sabor.
  rules-place-early: La base aún no está completa.
  rules-place-parted: "{vanilla} quedaría en dos grupos."
  rules-place-clash: "{heart} con {heart}: vale, pero debes parar."
  rules-split: Bolas mixtas
  rules-split-text: >-
    Una bola mixta cuenta como **una bola de cada uno de sus sabores** al tomar, servir y puntuar. Al colocarla, elige qué
    mitad va a la izquierda. Cada mitad debe unirse al grupo de su sabor, si lo hay, y solo toca su otra mitad y las
    bolas de su lado: la contigua, la de encima y la de debajo. El símbolo toca a todas las vecinas.
  rules-split-fits: Cada mitad se apoya en su sabor.
  rules-split-parted: Al girarla, ninguna lo hace.

  rules-tokens: Fichas
  rules-tokens-text: Cada una sirve **una vez por partida**, en tu turno; luego guárdala. Puedes usar varias en un turno.
  rules-just-one-text: Deja de colocar cuando quieras tras tu primera bola.
  rules-just-two-text: Toma como mucho {just-two-scoops} de las bolas que nombres.
  rules-rearrange-text: |
    En un cono tuyo, sin separar ningún sabor, elige:
    - intercambia dos bolas antes de tomar, girándolas si quieres, o
    - sustituye una por tu primera bola y descarta la vieja, o
    - apoya tu primera bola sobre dos de un piso incompleto; después se rellenan sus huecos.

  rules-serve: Sirve a los {tourists}
  rules-serve-text: |
    Un helado está listo con **la base completa y al menos una bola encima** (al cono de tamaño 1 le basta su única bola). Puedes servirlo a cualquier {tourist} de la fila cuyo pedido cumpla por entero.
    Puntúalo, descarta el cono y las bolas junto a sus bolsas, quédate la carta y cobra su premio. Cierra la fila y saca otro {tourist} al final. Después puedes servir otro cono.
  rules-card-wants: "**Pedido.** El helado lleva al menos estas bolas, en cualquier sitio. Puede llevar más."
  rules-card-refuses: >-
    **Condiciones,** bajo la línea de puntos. No puede llevar un sabor tachado, ni media bola. Cualquier otro signo es
    una preferencia, que también debes cumplir.
  rules-card-cones: "**Conos.** Solo valen los tamaños con número, no los apagados."
  rules-card-reward: "**Premio,** si lo hay, para quien sirva a este {tourist}."
  rules-card-points: "**Puntos** por servirlo."

  rules-preferences: Preferencias
  rules-apart: Separados
  rules-apart-text: "Esos dos sabores no pueden tocarse: aquí, {vanilla} y {chocolate}."
  rules-no-column: Cima distinta
  rules-no-column-text: Ningún sabor de la base está en el piso más alto.
  rules-mixed-base: Base variada
  rules-mixed-base-text: Ningún sabor está en todas las bolas de la base.

  rules-rewards: Premios
  rules-extra-cone: Cono extra
  rules-extra-cone-text: Saca ahora un cono de la bolsa.
  rules-steal: Robo
  rules-steal-text: >-
    Pasa ahora hasta {steal-scoops} bolas, una a una, del piso más alto de conos rivales a los tuyos. Deben encajar, sin
    romper ningún grupo. Los símbolos iguales no te frenan.
  rules-cheaper: Rebaja
  rules-cheaper-text: >-
    Una vez, ahora o más tarde, sirve un pedido al que le falte una bola, y voltea esta carta. Solo una por pedido.

  rules-scoring-text: "Avanza los puntos de la carta, más estos extras:"
  rules-bonus-triples: "**+{triple-points} por cada sabor** con {triple-scoops} bolas o más."
  rules-bonus-sequence: >-
    **+{sequence-points}, una vez, por escalera:** tres bolas seguidas en línea, horizontal o diagonal, con números que
    suben o bajan, como 1‑2‑3 o 4‑2‑1, sin repetir. Una mixta vale por cualquiera de los suyos.
  rules-bonus-pairs: "**+{pair-points} por cada pareja** de símbolos iguales que se tocan."
  rules-example-name: Cliente fiel
  rules-example-tourist: La carta del {tourist}
  rules-example-triples: Tres de {chocolate}, una de ellas mixta
  rules-example-sequence: La escalera 1‑2‑3
  rules-example-pairs: "Una pareja: {heart}"

  rules-refill: Repón el centro si está vacío
  rules-refill-text: |
    - **¿Nadie ha servido** desde que se llenó el centro por última vez? El primer {tourist} de la fila se cansa y deja la partida. Cierra la fila y saca otro al final.
    - En todo caso, saca **{centre} bolas nuevas** al centro, y **cada jugador saca un cono**. Recuerda el límite de {most-cones}.
  rules-end-text: >-
    Al agotarse el mazo, la fila se acorta. La partida acaba cuando **el último {tourist} es servido o se va**. Los helados
    sin servir no puntúan. Gana quien tenga más puntos; si hay empate, quien sirvió a más {tourists} y, después, quien
    juegue más tarde en el orden.
  rules-questions-text: |
    **¿Se vacía una bolsa?** Mete sus descartes y sigue sacando. Los {tourists} nunca vuelven.
    **¿Mi última bola solo encaja donde no quiero?** Debes colocarla, salvo que te hayan frenado unos símbolos iguales o una ficha.
    **¿Un rival me estropea el helado?** Guárdalo para otro {tourist}, usa {rearrange} o descártalo cuando te sobre un cono.

  rules-aid-1: "**Toma** un sabor o un símbolo. ¿Nada encaja? Saca un cono."
  rules-aid-2: "**Coloca** todas las que puedas, la primera en tu cono. Dos símbolos iguales te frenan."
  rules-aid-3: "**Sirve:** base completa y una bola encima."
  rules-aid-4: "**Repón** si está vacío: {centre} bolas y un cono cada uno. ¿Nadie sirvió? Se va el primer {tourist}."
  rules-aid-score: >-
    **Extras:** +{triple-points} por sabor con {triple-scoops} bolas, +{sequence-points} por escalera, +{pair-points} por
    pareja de símbolos.
  rules-aid-apart: Estos dos no se tocan.
  rules-aid-no-column: Arriba, ningún sabor de la base.
  rules-aid-mixed-base: Ningún sabor llena la base.
  rules-aid-extra-cone: Saca un cono.
  rules-aid-steal: Roba hasta {steal-scoops} bolas de arriba.
  rules-aid-cheaper: Una vez, sirve con una bola menos.
  rules-aid-just-one: "**{just-one}:** deja de colocar."
  rules-aid-just-two: "**{just-two}:** toma {just-two-scoops} como mucho."
  rules-aid-rearrange: "**{rearrange}:** cambia, sustituye, sube."
  rules-track: Marcador
  rules-track-text: ¿Llegas al final? Sigue desde el 0 y suma {lap} a tus puntos.
  rules-markers: Peones
