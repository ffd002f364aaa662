# Ice Dream Cone in Spanish: pieces, sheets and rulebook. Translated by a model.
#   punchboard build ice-dream-cone --theme examples/themes/playa.yaml
format: 1
extends: beach
language: es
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
  just-some: Solo {count}
  rearrange: Recolocar
  art-credit: "Iconos: {sources}"
  sheet-page: página {page} de {pages}
  sheet-print: Imprime al 100 %
  sheet-print-long-edge: Imprime al 100 %, giro por el borde largo
  sheet-print-short-edge: Imprime al 100 %, giro por el borde corto
  sheet-print-fold: Imprime al 100 %; dobla, pega y corta
  sheet-stock: "Material: {stock}"
  sheet-part: "{id}: parte {part} de {parts}"
  glue: Pegar
  sheet-ruler: "{length} mm"
  sheet-folds: Dobla por las líneas de puntos
  sheet-flaps: Pega la parte siguiente sobre la franja que sigue a cada línea discontinua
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
  box-players: "{seats}"
  box-age: 8+
  box-time: "{minutes} min"
  noun-tourist: turista
  noun-tourists: turistas
  noun-a-tourist: un turista
  noun-scoop: bola
  noun-scoops: bolas
  noun-a-scoop: una bola
  noun-cone: cono
  noun-cones: conos
  noun-a-cone: un cono
  noun-flavour: sabor
  noun-flavours: sabores
  noun-a-flavour: un sabor
  noun-ice-cream: helado
  noun-ice-creams: helados
  noun-a-ice-cream: un helado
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
    {tourist}, **gana quien tenga más puntos**. Desde los 8 años.

  rules-contents-scoops: "**Bolas de un sabor: {count}**"
  rules-contents-split: "**Bolas mixtas: {count}**"
  rules-contents-cones: "**Conos: {count}.** {sizes}."
  rules-contents-size: "{count}\_de\_tamaño\_{size}"
  rules-contents-tourists: "**{Tourists}: {count}**"
  rules-contents-tokens: "**Fichas: {count}**"
  rules-also-needed: >-
    Cada bola tiene un **sabor** con su número de menú: {vanilla} (1), {chocolate} (2), {strawberry} (3) o {mint} (4).
    En el centro lleva un **símbolo**: {star}, {heart}, {moon} o {sun}. **También hacen falta** una bolsa y un paño.
  rules-new-flavours: "**Más sabores:** {names}."
  rules-new-symbols: "**Más símbolos:** {names}."
  rules-assembly-text: >-
    Imprime las hojas al 100 % (tamaño real), en cartulina o en papel pegado a una caja de cereales. Recorta las piezas
    y, de la última página, las ayudas y los peones. Los helados se montan tumbados sobre la mesa.
  rules-assembly-square: >-
    **La edición cuadrada es la más rápida de cortar:** todos los cortes son rectos y sus conos son cartas que se
    barajan. Sus archivos llevan «square» en el nombre. Va a doble cara solo si el pie lo indica.
  rules-first-game: Primera partida
  rules-first-game-text: >-
    Guarda las **fichas** y las **bolas mixtas**, y puntúa solo las cartas, **sin extras**. Lo demás no cambia. Añádelo
    todo la próxima vez.

  rules-set-up-1: >-
    Baraja los {tourists} y forma un mazo boca abajo con los que indica la tabla. Guarda el resto. Saca {row} boca
    arriba, en **fila**. El más alejado del mazo es el primero: ponle el **reloj**.
  rules-set-up-2: >-
    Mete las bolas en la **bolsa**. Mezcla los conos en una **pila** y tápala con un paño. Para **sacar un cono,** toma el
    de arriba sin mirar ni palpar.
  rules-set-up-3: Saca {centre} bolas y ponlas boca arriba en el **centro**.
  rules-set-up-4: Cada jugador toma una **ayuda** y saca {starting-cones}. {starting-tokens}
  rules-set-up-cone: "**un cono**"
  rules-set-up-cones: "**{count} conos**"
  rules-set-up-tokens: También toma estas **fichas:** {names}.
  rules-set-up-5: >-
    Empieza quien haya comido helado más recientemente, y se sigue en sentido horario. En ese orden, poned los **peones**
    en el marcador, en los puntos iniciales de la tabla.
  rules-set-up-tourists: "{Tourists}"
  rules-set-up-points: Puntos iniciales
  rules-set-up-minutes: Minutos (estimados)
  rules-set-up-table: Mesa, en cm

  rules-your-turn-text: "**Toma** bolas, **colócalas**, **sirve** si puedes y quieres, y **repón** el centro si está vacío."
  rules-take: Toma bolas
  rules-take-text: |
    Nombra **un sabor o un símbolo** y toma **todas** las bolas del centro que lo tengan. Al menos una debe encajar en un cono tuyo, según el paso 2. No se puede pasar.
    {new-cone} **Tu límite de conos es {most-cones}.** En el límite, descarta uno, con sus bolas, *antes* de sacar.
  rules-new-cone-if-none-empty: >-
    **¿No tienes ningún cono vacío?** Puedes sacar antes uno, y debes hacerlo si nada encaja.
  rules-new-cone-if-nothing-fits: >-
    **¿Ninguna bola del centro encaja en tus conos,** o no tienes cono? Saca antes uno.
  rules-take-example: "Con **{name}** tomas estas {count}."
  rules-place: Colócalas de una en una
  rules-place-text: |
    {first-scoop} **Debes seguir colocando** mientras alguna encaje en algún sitio. Devuelve al centro las que sobren.
    - **Piso a piso.** El número del cono dice cuántas bolas caben en la base. En cada piso cabe una menos. Usa cualquier hueco de un piso, pero complétalo antes de empezar el siguiente.
    - **Cada sabor forma un solo grupo.** Si su sabor ya está en ese cono, la bola nueva debe tocarlo: al lado, encima o debajo.
    - **Los símbolos iguales te frenan.** Puedes colocar una bola tocando otra con su mismo símbolo, pero será la última de este turno.
  rules-first-scoop-own-cone: >-
    La **primera va en un cono tuyo.** Las demás, en los de cualquiera y en cualquier orden.
  rules-first-scoop-any-cone: >-
    Van en los conos de cualquiera y en cualquier orden, pero **al menos una va en uno tuyo.**
  rules-place-layers: Los tres pisos de un cono de tamaño 3.
  rules-place-fits: La bola nueva, con aro, toca su sabor.
  rules-place-early: La base aún no está completa.
  rules-place-parted: "{vanilla} quedaría en dos grupos."
  rules-place-clash: "{heart} con {heart}: vale, pero debes parar."
  rules-split: Bolas mixtas
  rules-split-text: >-
    Una bola mixta cuenta como **una bola de cada uno de sus sabores** al tomar, servir y puntuar. Al colocarla, elige qué
    mitad va a la izquierda. Cada mitad debe unirse al grupo de su sabor, si lo hay, y solo toca su otra mitad y las
    bolas de su lado: la contigua, la de encima y la de debajo. Entre dos mixtas, solo se tocan las mitades
    enfrentadas. El símbolo toca a todas las vecinas.
  rules-split-fits: Cada mitad se apoya en su sabor.
  rules-split-parted: Al girarla, ninguna lo hace.
  rules-no-splits: Guarda las bolas mixtas.

  rules-serve: Sirve a los {tourists}
  rules-serve-text: |
    Un helado tuyo está **listo** cuando {ready} Puedes servirlo a cualquier {tourist} de la fila cuyo pedido cumpla por entero (mira la página siguiente), o seguir apilando.
    Puntúalo, descarta el cono y las bolas junto a la pila y la bolsa, y quédate la carta. {new-tourist} Luego cobra tu premio. {timer-off} {servings}
  rules-ready: "{layers}. Son **{scoops} bolas** en un cono de tamaño {sizes}."
  rules-ready-bottom: su **base está completa**
  rules-ready-layers: sus **{count} primeros pisos están completos**
  rules-ready-begun: "{full} y **el piso {count} está empezado**"
  rules-ready-list: "{first} o {last}"
  rules-new-tourist-back: Cierra la fila y saca otro {tourist} al final.
  rules-new-tourist-gap: Saca otro {tourist} en el hueco.
  rules-timer-off: "**Quita el reloj de la fila,** lo tenga quien lo tenga."
  rules-servings-any: Después puedes servir otro cono.
  rules-servings-most: Tu límite de helados servidos por turno es **{count}**.
  rules-refill: Repón el centro si está vacío
  rules-refill-text: |
    - {tourist-leaves} {new-tourist}
    - En todo caso, pon el reloj en el primer {tourist} y saca **{centre} bolas nuevas** al centro.
    - Luego **cada jugador saca un cono**, empezando por ti. {full-parlor}
  rules-tourist-leaves-if-nobody-served: >-
    **¿Sigue el reloj en la fila?** Nadie ha servido desde que se llenó el centro, y el primer {tourist} se cansa y deja
    la partida.
  rules-tourist-leaves-every-refill: El **primer {tourist} se cansa** y deja la partida.
  rules-full-parlor-may-pass: Quien esté en el límite descarta antes uno, o se queda sin sacar.
  rules-full-parlor-must-draw: Quien esté en el límite debe descartar antes uno.

  rules-orders: Pedidos
  rules-card-wants: "**Pedido.** {wants}"
  rules-wants-at-least: El helado lleva al menos estas bolas, en cualquier sitio. Puede llevar más.
  rules-wants-exactly: >-
    El helado lleva justo estas bolas de estos sabores, en cualquier sitio. Puede llevar otros sabores.
  rules-card-numbers: El número de una bola es su sabor, no la cantidad.
  rules-card-refuses: >-
    **Condiciones,** tras la línea de puntos. No puede llevar un sabor tachado, ni media bola. Cualquier otro signo es
    una preferencia, que también debes cumplir.
  rules-card-cones: "**Conos.** Solo valen los tamaños con número, no los apagados."
  rules-card-reward: "**Premio,** si lo hay, para quien sirva a este {tourist}."
  rules-card-points: "**Puntos** por servirlo."

  rules-preferences: Preferencias
  rules-apart: Separados
  rules-apart-text: "Esos dos sabores no pueden tocarse: aquí, {vanilla} y {chocolate}."
  rules-no-column: Cima distinta
  rules-no-column-text: Tiene dos pisos o más, y ningún sabor de la base está en el más alto con alguna bola.
  rules-mixed-base: Base variada
  rules-mixed-base-text: Ningún sabor está en todas las bolas de la base.

  rules-rewards: Premios
  rules-extra-cone: Cono extra
  rules-extra-cone-text: "{extra-cone}"
  rules-extra-cone-chosen: Toma el cono que quieras de la pila o los descartes, y mézclala.
  rules-extra-cone-drawn: Saca un cono de la pila.
  rules-steal: Robo
  rules-steal-text: >-
    Si no tienes cono, saca uno. Puedes pasar ahora a tus conos hasta {steal-scoops} {steal-from}, una a una. Cada una
    sale del piso más alto de su cono, sin romper ningún grupo, y debe encajar. Los símbolos iguales no te frenan.
  rules-steal-from-any-rivals: bolas de cualesquiera rivales
  rules-steal-from-one-rival: bolas de un solo rival
  rules-cheaper: Rebaja
  rules-cheaper-text: >-
    Una vez, {cheaper-lasts}, sirve un helado listo {cheaper-scoops}, y voltea esta carta. Solo una por pedido.
  rules-cheaper-lasts-until-used: ahora o más tarde
  rules-cheaper-lasts-next-turn: solo en esta ronda (hasta acabar tu próximo turno)
  rules-cheaper-scoop: sin una bola pedida
  rules-cheaper-scoops: sin hasta {count} bolas pedidas

  rules-scoring-text: "Avanza los puntos de la carta, más estos extras:"
  rules-scoring-plain: Avanza los puntos de la carta.
  rules-bonus-triples: "**+{triple-points} por cada sabor** con {triple-scoops} bolas o más."
  rules-bonus-sequence: >-
    **+{sequence-points}, una vez, por escalera:** tres bolas seguidas en línea, horizontal o diagonal, con números que
    suben o bajan, {runs}. Una mixta vale por cualquiera de los suyos.
  rules-runs-skipping: como 1‑2‑3 o 4‑2‑1, sin repetir
  rules-runs-strict: de uno en uno, como 1‑2‑3 o 4‑3‑2
  rules-bonus-pairs: "**+{pair-points} por cada pareja** de símbolos iguales que se tocan. Una bola puede estar en varias."
  rules-bonus-layers: "**+{layer-points} por un tercer piso,** y otro tanto por un cuarto. Basta una bola en él."
  rules-example-name: Cliente fiel
  rules-example-tourist: La carta del {tourist}
  rules-example-triples: Tres de {chocolate}
  rules-example-sequence: La escalera 1‑2‑3
  rules-example-pairs: "Una pareja: {heart}"
  rules-example-layers: Un tercer piso

  rules-tokens: Fichas
  rules-tokens-text: Úsalas en tu turno, varias si quieres. {tokens-return}
  rules-tokens-return-never: Cada una sirve **una vez por partida**; luego guárdala.
  rules-tokens-return-on-serving: Voltea la que uses. **Cada vez que sirvas,** recupera las tuyas.
  rules-just-one-text: >-
    Deja de colocar cuando quieras tras poner una bola en un cono tuyo, si no te han frenado los símbolos.
    {just-one-extra}
  rules-just-one-extra: >-
    Devuelve las que sobren. Luego puedes añadir **solo una más** a un cono tuyo: cualquiera del centro que encaje. Vale también tras tu última
    bola.
  rules-just-two-text: Toma como mucho {just-two-scoops} de las bolas que nombres.
  rules-rearrange-text: |
    En un cono tuyo, sin separar ningún sabor, elige:
    - intercambia dos bolas antes de tomar, girándolas si quieres, o
    - sustituye una por tu primera bola y descarta la vieja, o
    - apoya tu primera bola sobre dos de un piso incompleto; después se rellenan sus huecos, y ella no los suple al servir.
    Una bola colocada así **cuenta como que encaja**, y no hace falta sacar cono. Nunca es obligatorio usar la ficha.

  rules-end-text: >-
    Al agotarse el mazo, la fila se acorta. La partida acaba en cuanto **el último {tourist} es servido o se va**. Los
    helados sin servir no puntúan. Gana quien tenga más puntos; si hay empate, quien sirvió a más {tourists} y, después,
    quien juegue {last-tie}.
  rules-last-tie-later-seat: más tarde en el orden
  rules-last-tie-earlier-seat: antes en el orden
  rules-questions-text: |
    **¿Se vacía la bolsa o la pila de conos?** Mezcla sus descartes, si los hay, y sigue. Los {tourists} nunca vuelven.
    **¿No me gusta el cono que he sacado?** Te lo quedas. En el paso 1 solo sacas una vez, y el descarte va antes.
    **¿Mi última bola solo encaja donde no quiero?** Debes colocarla, salvo que te hayan frenado unos símbolos iguales o una ficha.
    **¿Un rival me estropea el helado?** Guárdalo para otro {tourist} o descártalo cuando saques en el límite.

  rules-variants: Variantes
  rules-variant-just-one: >-
    **Una de propina.** Al usar {just-one}, devuelve las que sobren. Luego puedes añadir a un cono tuyo una bola del
    centro que encaje.
  rules-variant-cheaper: "**Vale sin fecha.** La Rebaja se guarda hasta que la uses."
  rules-aid-1: "**Toma** un sabor o un símbolo. {aid-new-cone}"
  rules-aid-new-cone-if-none-empty: ¿Sin cono vacío? Puedes sacar antes uno (límite {most-cones}).
  rules-aid-new-cone-if-nothing-fits: ¿Nada encaja? Saca antes un cono (límite {most-cones}).
  rules-aid-2: "**Coloca** todas las que puedas, {aid-first-scoop}. Dos símbolos iguales te frenan."
  rules-aid-first-scoop-own-cone: la primera en tu cono
  rules-aid-first-scoop-any-cone: alguna en tus conos
  rules-aid-stacking: "**Piso a piso,** y **cada sabor en un solo grupo**."
  rules-aid-3: "**Sirve** con al menos {ready-scoops} bolas en un cono de tamaño {cone-sizes}. {aid-timer-off}"
  rules-aid-timer-off: Quita el reloj.
  rules-aid-4: >-
    **Repón** si está vacío. El {tourist} con reloj se va. Luego: reloj al primero, {centre} bolas y un cono cada uno.
  rules-aid-score: "**Extras:** {bonuses}."
  rules-aid-triples: +{triple-points} por sabor con {triple-scoops} o más
  rules-aid-sequence: +{sequence-points} por escalera (una vez)
  rules-aid-pairs: +{pair-points} por pareja contigua de símbolos
  rules-aid-layers: +{layer-points} por piso sobre el segundo
  rules-aid-apart: Estos dos no se tocan.
  rules-aid-no-column: Cima sin sabor de la base.
  rules-aid-mixed-base: Ningún sabor llena la base.
  rules-aid-extra-cone: "{aid-extra-cone}"
  rules-aid-extra-cone-chosen: Elige un cono.
  rules-aid-extra-cone-drawn: Saca un cono.
  rules-aid-steal: Roba hasta {steal-scoops} bolas de arriba.
  rules-aid-cheaper: Sirve {cheaper-scoops}{aid-cheaper-lasts}.
  rules-aid-cheaper-lasts-next-turn: " esta ronda"
  rules-aid-cheaper-lasts-until-used: ", una vez"
  rules-aid-just-one: Deja de colocar{aid-just-one-extra}.
  rules-aid-just-one-extra: ; añade una
  rules-aid-just-two: Toma {just-two-scoops} como mucho.
  rules-aid-rearrange: Cambia, sustituye, sube.
  rules-track: Marcador
  rules-track-text: ¿Llegas al final? Sigue desde el 0 y suma {lap} a tus puntos.
  rules-markers: Peones
  rules-timer: Reloj
