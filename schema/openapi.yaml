openapi: 3.1.0
info:
  title: Sealed Orders
  version: '1'
  license: {name: MIT, identifier: MIT}
  description: >-
    The shape of each route. docs/protocol.md says what to hash, sign and seal. Every GET also
    answers HEAD. An unknown path gets the response NotFound, and an unknown method WrongMethod.

paths:
  /healthz:
    get:
      operationId: checkHealth
      summary: Whether the server is ready
      security: []
      responses:
        '200':
          description: It is.
          content:
            text/plain:
              schema: {type: string}

  /api/v1/about:
    get:
      operationId: describeServer
      summary: Which server this is
      security: []
      responses:
        '200':
          description: Its release, the address in its invitations, and the referee's public keys.
          content:
            application/json:
              schema:
                type: object
                required: [release, url, referee]
                additionalProperties: false
                properties:
                  release: {type: string}
                  url: {type: string}
                  referee: {$ref: '#/components/schemas/Keys'}

  /api/v1/push-key:
    get:
      operationId: getPushKey
      summary: The key with which a browser subscribes to this server's pushes
      security: []
      responses:
        '200':
          description: The public VAPID key (RFC 8292).
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PushKey'}

  /metrics:
    get:
      operationId: getMetrics
      summary: Totals for Prometheus, which name no game or player
      security: [{host: []}]
      responses:
        '200':
          description: Prometheus's text format, version 0.0.4.
          content:
            text/plain:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /:
    get:
      operationId: getPage
      summary: The web client
      security: []
      responses:
        '200':
          description: Its page.
          content:
            text/html:
              schema: {type: string}
        '304': {$ref: '#/components/responses/Unchanged'}

  /page/{file}:
    parameters: [{name: file, in: path, required: true, schema: {type: string}}]
    get:
      operationId: getPageFile
      summary: One of the web client's files. Their names may change
      security: []
      responses:
        '200':
          description: Gzipped, if that is accepted.
          content:
            text/css:
              schema: {type: string}
            '*/*': {}
        '304': {$ref: '#/components/responses/Unchanged'}
        '404': {$ref: '#/components/responses/NotFound'}

  /join/{game}/{seat}:
    parameters:
      - {$ref: '#/components/parameters/game'}
      - {name: seat, in: path, required: true, schema: {type: string}}
    get:
      operationId: explainInvitation
      summary: What a browser shows for an invitation
      security: []
      responses:
        '200':
          description: The web client, if HTML is accepted; or else how to join.
          content:
            text/html:
              schema: {type: string}
            text/plain:
              schema: {type: string}

  /watch/{game}:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: explainWatching
      summary: What a browser shows for a spectators' link
      security: []
      responses:
        '200':
          description: The web client, if HTML is accepted; or else how to join.
          content:
            text/html:
              schema: {type: string}
            text/plain:
              schema: {type: string}

  /unsubscribe/{token}:
    parameters: [{name: token, in: path, required: true, schema: {type: string}}]
    get:
      operationId: askToUnsubscribe
      summary: A form that stops a game's mail
      security: []
      responses:
        '200':
          description: The form.
          content:
            text/html:
              schema: {type: string}
    post:
      operationId: unsubscribe
      summary: Stop a game's mail, in one click (RFC 8058)
      security: []
      responses:
        '200':
          description: It is stopped.
          content:
            text/html:
              schema: {type: string}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/challenges:
    post:
      operationId: getChallenge
      summary: Get a challenge to sign in with
      security: []
      responses:
        '200':
          description: Good once, for two minutes.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Challenge'}
        '400': {$ref: '#/components/responses/BadInput'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}

  /api/v1/games:
    get:
      operationId: findGames
      summary: List the ids of the server's games
      security: [{host: []}]
      parameters:
        - {name: id, in: query, schema: {type: string}, description: Only ids that start so.}
      responses:
        '200':
          description: The ids.
          content:
            application/json:
              schema:
                type: object
                required: [games]
                properties:
                  games: {type: array, items: {$ref: '#/components/schemas/GameId'}}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: createGame
      summary: Start a game
      security: [{host: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGame'}
      responses:
        '201':
          description: The game's links, which are given only this once.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Links'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getStatus
      summary: The turn, the open window, and who is due and ready
      security: [{session: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/wait'}
        - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The status.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Status'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/invitation:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: readInvitation
      summary: What an invitation is to, without spending it
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/InvitationSecret'}
      responses:
        '200':
          description: What a player should know before taking the seat.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Invitation'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/seats:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: takeSeat
      summary: Spend an invitation. A claim that says "host" needs the host's token
      security: [{}, {host: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatRequest'}
      responses:
        '200':
          description: The seat is this key's.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Seating'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/sessions:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: signIn
      summary: Sign in as a seat or a spectator
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SignIn'}
      responses:
        '200':
          description: A bearer token for this game.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/view:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getView
      summary: The viewer's facts, as JSON
      security: [{session: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/turn'}
        - {$ref: '#/components/parameters/wait'}
        - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The view.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/View'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/report:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getReport
      summary: The viewer's facts, as text
      security: [{session: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/turn'}
        - {$ref: '#/components/parameters/wait'}
        - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The report. Its wording may change.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            text/plain:
              schema: {type: string}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/gazette:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getGazette
      summary: A campaign's public news of the last week that has ended, or of an earlier one
      security: [{session: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/turn'}
        - {$ref: '#/components/parameters/wait'}
        - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The same for every viewer. Its wording may change.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Gazette'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/facts:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getFacts
      summary: The viewer's facts, as the ledger hashes them
      security: [{session: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/turn'}
        - {$ref: '#/components/parameters/wait'}
        - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The facts, with their step and salt.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Facts'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/ledger:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getLedger
      summary: The ledger
      security: [{session: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/wait'}
        - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: JSON Lines, with one item on each line.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/jsonl:
              schema: {$ref: '#/components/schemas/Ledger'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: handBack
      summary: Hand a server that is being restored the entries that it has lost
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LostLines'}
      responses:
        '200': {$ref: '#/components/responses/Entered'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/orders:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getOrders
      summary: The seat's own envelope for the open window
      security: [{session: []}]
      parameters:
        - {$ref: '#/components/parameters/wait'}
        - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: The highest revision, or null.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StoredOrders'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: sendOrders
      summary: Send an envelope, as bytes; or in a game of format 1, as JSON
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/octet-stream: {}
          application/json:
            schema: {$ref: '#/components/schemas/Envelope'}
      responses:
        '200':
          description: The envelope is on disk.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/rulings:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: rule
      summary: Make a ruling
      security: [{host: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ruling]
              additionalProperties: false
              properties:
                ruling: {enum: [pause, resume, extend, replace, rollback, end]}
                seat: {type: string, description: 'The one to replace; or for end, a winner.'}
                bot: {type: boolean, description: 'For replace: give the seat to a bot.'}
                mail: {type: string, description: 'For replace: invite this address to play by mail.'}
                turn: {type: integer, description: 'For rollback: the turn to play again.'}
                by: {type: string, description: 'For extend, a length: "2 days".'}
                reason: {type: string}
                height: {type: integer, description: Refuse unless the ledger is of this length.}
      responses:
        '200':
          description: It is in the ledger.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Ruled'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/custody:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: changeCustody
      summary: Change the seat's custodian
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CustodyRequest'}
      responses:
        '200': {$ref: '#/components/responses/Entered'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/commitments:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: commit
      summary: Start a custodian's dice shares
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CommitmentRequest'}
      responses:
        '200': {$ref: '#/components/responses/Entered'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/table:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: makeTableKey
      summary: Make a table key, and copy it to the guardians
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableKeyRequest'}
      responses:
        '200': {$ref: '#/components/responses/Entered'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/releases:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: release
      summary: Release a custodian's keys and share for the step under way
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReleaseRequest'}
      responses:
        '200': {$ref: '#/components/responses/Entered'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/requests:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: changeStatus
      summary: Take time, come back, offer a draw, resign, or agree to go back
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatsRequest'}
      responses:
        '200': {$ref: '#/components/responses/Entered'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/rematch:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: rematch
      summary: Start a finished game's rematch, if nobody has, and get this seat's invitation
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatsRequest'}
      responses:
        '200':
          description: The new game.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rematch'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/chat:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getChat
      summary: The messages that the viewer may read
      security: [{session: []}, {}]
      parameters:
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/wait'}
        - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Oldest first.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Chat'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: say
      summary: Send a message
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatsRequest'}
      responses:
        '200':
          description: It is on disk.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Counter'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/push:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: setPush
      summary: Start or stop the seat's pushes to one device
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PushSubscription'}
      responses:
        '200':
          description: It is on disk.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PushDevices'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/notify:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getOwnWebhook
      summary: How the seat's webhook is faring
      security: [{session: []}]
      responses:
        '200':
          description: The webhook, or null.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OneWebhook'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: setOwnWebhook
      summary: Set or remove the seat's webhook
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookSettings'}
      responses:
        '200':
          description: The webhook, or null.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OneWebhook'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/mail:
    parameters: [{$ref: '#/components/parameters/game'}]
    get:
      operationId: getOwnMail
      summary: Where the seat's mail goes
      security: [{session: []}]
      responses:
        '200':
          description: The address, or null.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OneCorrespondent'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: setOwnMail
      summary: Set or remove the seat's address, which must then answer an invitation
      security: [{session: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MailSettings'}
      responses:
        '200':
          description: The address, or null.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OneCorrespondent'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/webhook:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: setGameWebhook
      summary: Set or remove the game's own webhook
      security: [{host: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookSettings'}
      responses:
        '200':
          description: The webhook, or null.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OneWebhook'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/games/{game}/spectators:
    parameters: [{$ref: '#/components/parameters/game'}]
    post:
      operationId: inviteSpectators
      summary: Make a spectators' link, in place of any that this seat has made
      security: [{session: []}]
      responses:
        '200':
          description: The link.
          content:
            application/json:
              schema:
                type: object
                required: [watch]
                properties:
                  watch: {type: string}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/TooFast'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/overview:
    get:
      operationId: getOverview
      summary: The newest 100 games
      security: [{host: []}]
      responses:
        '200':
          description: Each one's status, as a spectator would see it.
          content:
            application/json:
              schema:
                type: object
                required: [games]
                properties:
                  games: {type: array, items: {$ref: '#/components/schemas/Status'}}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/scenarios:
    get:
      operationId: getScenarios
      summary: The built-in scenarios
      security: [{host: []}]
      responses:
        '200':
          description: Each whole, under its name.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {type: object}
        '401': {$ref: '#/components/responses/Unauthorised'}

  /api/v1/webhooks:
    get:
      operationId: listWebhooks
      summary: Every webhook, and the approved destinations
      security: [{host: []}]
      responses:
        '200':
          description: The lists.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Webhooks'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/mail:
    get:
      operationId: listMail
      summary: The newest 500 addresses, and how much mail waits
      security: [{host: []}]
      responses:
        '200':
          description: The list.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Correspondents'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /api/v1/destinations:
    post:
      operationId: approveDestination
      summary: Let players' webhooks go to a host, or stop them
      security: [{host: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Approval'}
      responses:
        '200':
          description: The lists as they now stand.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Webhooks'}
        '400': {$ref: '#/components/responses/BadInput'}
        '401': {$ref: '#/components/responses/Unauthorised'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/Internal'}
        '503': {$ref: '#/components/responses/Unavailable'}

components:
  securitySchemes:
    host: {type: http, scheme: bearer, description: The data folder's host-token.}
    session:
      type: http
      scheme: bearer
      description: From signing in. A game with spectators=public can be read without one.

  parameters:
    game: {name: game, in: path, required: true, schema: {$ref: '#/components/schemas/GameId'}}
    turn:
      name: turn
      in: query
      description: As at the end of this turn. Turn 0 is the table as it was set.
      schema: {$ref: '#/components/schemas/Count'}
    from:
      name: from
      in: query
      description: The height to start at; or in chat, how many of the viewer's messages to pass.
      schema: {$ref: '#/components/schemas/Count'}
    wait:
      name: wait
      in: query
      description: Seconds to wait for bytes other than those of If-None-Match. Over 60 means 60.
      schema: {$ref: '#/components/schemas/Count'}
    If-None-Match: {name: If-None-Match, in: header, schema: {type: string}}

  headers:
    ETag:
      description: A hash of the reply's bytes, and of nothing else.
      required: true
      schema: {type: string, pattern: '^(W/)?".+"$'}

  responses:
    Unchanged:
      description: The bytes are still those of If-None-Match.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
    Entered:
      description: It is in the ledger.
      content:
        application/json:
          schema:
            type: object
            required: [height]
            properties:
              height: {type: integer, description: The number of entries in the ledger.}
    BadInput:
      description: The request is malformed.
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [bad-input, bad-envelope]}
    Unauthorised:
      description: There is no such game, or the credentials are wrong.
      headers:
        WWW-Authenticate: {required: true, schema: {const: Bearer}}
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [unauthorised, bad-challenge]}
    Forbidden:
      description: This is not the sender's to do.
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [forbidden, bad-signature]}
    NotFound:
      description: There is no such route or turn.
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [not-found]}
    WrongMethod:
      description: The route does not take this method.
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [wrong-method]}
    Conflict:
      description: The request does not fit the game as it stands.
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error:
                enum: [wrong-game, stale-window, stale-revision, not-due, game-over, seat-taken,
                       too-many-revisions, restoring]
    TooLarge:
      description: Past a limit, which the message names.
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [too-large]}
    TooFast:
      description: Past the limit "rate", or a third large request from one seat at once.
      headers:
        Retry-After: {required: true, schema: {type: string, pattern: '^[0-9]+$'}}
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [too-fast]}
    Internal:
      description: The server's own fault.
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [internal]}
    Unavailable:
      description: The server is stopping, cannot use its database, or is near the limit "connections".
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Refusal'}]
            properties:
              error: {enum: [unavailable]}

  schemas:
    Count: {type: integer, minimum: 0}
    Format: {enum: [1, 2], description: The game's ledger format.}
    GameId: {type: string, pattern: '^[0-9a-f]{40}$'}
    Bytes: {type: string, pattern: '^[A-Za-z0-9_-]*$', description: Unpadded URL-safe base64.}
    Bytes32: {type: string, pattern: '^[A-Za-z0-9_-]{43}$', description: A key or a hash.}
    Signature: {type: string, pattern: '^[A-Za-z0-9_-]{86}$'}
    WrappedKey: {type: string, pattern: '^[A-Za-z0-9_-]{107}$'}
    Seats: {type: array, items: {type: string}, uniqueItems: true, maxItems: 16}

    Refusal:
      type: object
      required: [error, message]
      additionalProperties: false
      properties:
        error: {type: string, description: A stable code.}
        message: {type: string, description: For people. It may change.}

    Keys:
      type: object
      required: [signing, box]
      additionalProperties: false
      properties:
        signing: {$ref: '#/components/schemas/Bytes32'}
        box: {$ref: '#/components/schemas/Bytes32'}

    NewGame:
      type: object
      required: [scenario]
      additionalProperties: false
      properties:
        scenario: {type: [string, object], description: A built-in name or a whole scenario.}
        options: {type: object}
        bots: {$ref: '#/components/schemas/Seats'}
        mail: {$ref: '#/components/schemas/Addresses'}

    Addresses:
      description: An address for each seat that is invited to play by mail.
      type: object
      additionalProperties: {type: string}

    Links:
      type: object
      required: [game, title, invites, bots, mail, watch]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        title: {type: string}
        invites:
          description: A link for each seat that is neither a bot's nor by mail.
          type: object
          additionalProperties: {type: string, pattern: '/join/[0-9a-f]{40}/[^/#]+#.+$'}
        bots: {$ref: '#/components/schemas/Seats'}
        mail: {$ref: '#/components/schemas/Addresses'}
        watch: {type: [string, 'null'], pattern: '/watch/[0-9a-f]{40}#.+$'}

    Custody: {enum: [table, referee, self, keyholder]}

    InvitationSecret:
      type: object
      required: [secret]
      additionalProperties: false
      properties:
        secret: {type: string}

    Invitation:
      type: object
      required: [format, title, hosting]
      additionalProperties: false
      properties:
        format: {$ref: '#/components/schemas/Format'}
        title: {type: string}
        hosting: {$ref: '#/components/schemas/Hosting'}

    Hosting: {type: string, description: One sentence on whether the host plays.}

    Claim:
      description: A statement with the purpose "claim".
      type: object
      required: [text, signature]
      additionalProperties: false
      properties:
        text:
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/ClaimText'}
        signature: {$ref: '#/components/schemas/Signature'}

    ClaimText:
      type: object
      required: [format, game, seat, keys, custody]
      additionalProperties: false
      properties:
        format: {$ref: '#/components/schemas/Format'}
        game: {$ref: '#/components/schemas/GameId'}
        seat: {type: string}
        keys: {$ref: '#/components/schemas/Keys'}
        custody: {$ref: '#/components/schemas/Custody'}
        keyholder: {$ref: '#/components/schemas/Keys'}
        host: {const: true, description: The player is the host.}
        change: {type: integer, minimum: 1, description: Counts the seat's changes of custody.}

    CustodyRequest:
      type: object
      required: [claim]
      additionalProperties: false
      properties:
        claim: {$ref: '#/components/schemas/Claim'}

    CommitmentRequest:
      type: object
      required: [commitment]
      additionalProperties: false
      properties:
        commitment: {$ref: '#/components/schemas/Commitment'}

    TableKeyRequest:
      type: object
      required: [key]
      additionalProperties: false
      properties:
        key: {$ref: '#/components/schemas/TableKey'}

    ReleaseRequest:
      type: object
      required: [release, secrets]
      additionalProperties: false
      properties:
        release: {$ref: '#/components/schemas/Release'}
        secrets: {$ref: '#/components/schemas/Bytes'}

    SeatRequest:
      type: object
      required: [secret, claim]
      additionalProperties: false
      properties:
        secret: {type: string}
        claim: {$ref: '#/components/schemas/Claim'}

    Seating:
      type: object
      required: [game, seat]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        seat: {type: string}

    Challenge:
      type: object
      required: [challenge]
      additionalProperties: false
      properties:
        challenge: {type: string}

    SignIn:
      oneOf:
        - {$ref: '#/components/schemas/SeatSignIn'}
        - {$ref: '#/components/schemas/SpectatorSignIn'}
        - {$ref: '#/components/schemas/KeyholderSignIn'}

    KeyholderSignIn:
      type: object
      required: [keyholder, challenge, signature]
      additionalProperties: false
      properties:
        keyholder: {$ref: '#/components/schemas/Bytes32'}
        challenge: {type: string}
        signature: {$ref: '#/components/schemas/Signature'}

    SeatSignIn:
      type: object
      required: [seat, challenge, signature]
      additionalProperties: false
      properties:
        seat: {type: string}
        challenge: {type: string}
        signature: {$ref: '#/components/schemas/Signature'}

    SpectatorSignIn:
      type: object
      required: [secret]
      additionalProperties: false
      properties:
        secret: {type: string}

    Session:
      type: object
      required: [token, expires_in]
      additionalProperties: false
      properties:
        token: {type: string}
        expires_in: {type: integer, description: Seconds.}

    Status:
      type: object
      required: [game, title, rules, seat, hosting, height, turn, time, when, window, result,
                 paused, deadline, missed, rulings, news, consents_awaited, orders_awaited,
                 waits_for_you, restoring, rematch, seats]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        title: {type: string}
        rules: {type: string}
        seat: {type: [string, 'null'], description: Null for a spectator.}
        hosting: {$ref: '#/components/schemas/Hosting'}
        height: {type: integer, description: The number of entries in the ledger.}
        turn: {$ref: '#/components/schemas/Count'}
        time: {type: string, description: 'The turn, with any impulse or battle turn: 3.18.'}
        when: {type: string, description: 'The same in words: week 3, battle turn 1.'}
        window: {type: [string, 'null']}
        result: {type: [string, 'null'], description: Null until the game is over.}
        seats: {type: array, items: {$ref: '#/components/schemas/SeatStatus'}}
        restoring: {type: boolean, description: It waits for lost entries and the host's resume.}
        rematch: {type: [string, 'null'], description: The id of the game's rematch.}
        paused: {type: boolean}
        deadline: {$ref: '#/components/schemas/Deadline'}
        missed:
          description: The seats that sent nothing the last time that they were due.
          $ref: '#/components/schemas/Seats'
        rulings: {$ref: '#/components/schemas/RecentRulings'}
        news: {type: array, items: {$ref: '#/components/schemas/News'}}
        consents_awaited: {$ref: '#/components/schemas/Seats'}
        orders_awaited:
          description: The seats that are due and not ready.
          $ref: '#/components/schemas/Seats'
        waits_for_you:
          type: boolean
          description: >-
            The viewer has something to do: send orders, agree to go back, take the seat back from a
            bot, or open the game on a device that holds keys.

    Gazette:
      type: object
      required: [turn, heading, lines]
      additionalProperties: false
      properties:
        turn: {$ref: '#/components/schemas/Count'}
        heading: {type: string}
        lines: {type: array, items: {type: string}}

    Ruled:
      type: object
      required: [game, height, result, invites, paused, deadline, missed, rulings, news,
                 consents_awaited]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        height: {type: integer}
        result: {type: [string, 'null']}
        invites: {type: object, additionalProperties: {type: string}}
        paused: {type: boolean}
        deadline: {$ref: '#/components/schemas/Deadline'}
        missed:
          description: The seats that sent nothing the last time that they were due.
          $ref: '#/components/schemas/Seats'
        rulings: {$ref: '#/components/schemas/RecentRulings'}
        news: {type: array, items: {$ref: '#/components/schemas/News'}}
        consents_awaited: {$ref: '#/components/schemas/Seats'}

    Deadline: {type: [string, 'null'], pattern: '^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$'}

    RulingKind: {enum: [start, pause, resume, extend, replace, rollback, end]}

    RecentRulings:
      description: Those of this turn and the last.
      type: array
      items:
        type: object
        required: [ruling, turn, deadline, reason]
        additionalProperties: false
        properties:
          ruling: {$ref: '#/components/schemas/RulingKind'}
          turn: {$ref: '#/components/schemas/Count'}
          deadline: {$ref: '#/components/schemas/Deadline'}
          reason: {type: string}

    LostLines:
      type: object
      required: [lines]
      additionalProperties: false
      properties:
        lines: {type: array, items: {type: string}, minItems: 1}

    SeatsRequest:
      type: object
      required: [request]
      additionalProperties: false
      properties:
        request: {$ref: '#/components/schemas/Request'}

    Request:
      description: A statement with the purpose "request".
      type: object
      required: [text, signature]
      additionalProperties: false
      properties:
        text:
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/RequestText'}
        signature: {$ref: '#/components/schemas/Signature'}

    RequestText:
      type: object
      required: [format, game, epoch, opened, seat, counter, request]
      additionalProperties: false
      properties:
        format: {$ref: '#/components/schemas/Format'}
        game: {$ref: '#/components/schemas/GameId'}
        epoch: {$ref: '#/components/schemas/Count'}
        opened: {$ref: '#/components/schemas/Bytes32'}
        seat: {type: string}
        counter: {type: integer, minimum: 1}
        request: {enum: [back, more-time, away, draw, no-draw, resign, consent, admit, say, rematch]}
        newcomer: {type: string, description: 'For admit, the seat.'}
        key: {$ref: '#/components/schemas/Bytes32'}
        by: {type: string, description: 'For more-time, a length.'}
        until: {$ref: '#/components/schemas/Deadline'}
        to: {$ref: '#/components/schemas/Seats'}
        text: {type: string}

    Rematch:
      type: object
      required: [game, invite, watch]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        invite: {type: string}
        watch: {type: [string, 'null'], description: Only for the seat that starts it.}

    Counter:
      type: object
      required: [counter]
      additionalProperties: false
      properties:
        counter: {$ref: '#/components/schemas/Count'}

    Chat:
      type: object
      required: [counter, messages]
      additionalProperties: false
      properties:
        counter: {type: integer, description: That of the seat's own last message.}
        messages: {type: array, items: {$ref: '#/components/schemas/Message'}}

    Message:
      type: object
      required: [time, request]
      additionalProperties: false
      properties:
        time: {$ref: '#/components/schemas/Deadline'}
        request: {$ref: '#/components/schemas/Request'}

    PushKey:
      type: object
      required: [key]
      additionalProperties: false
      properties:
        key: {$ref: '#/components/schemas/Bytes'}

    PushSubscription:
      description: As a browser gives it. With no keys, pushes to that endpoint stop.
      type: object
      required: [endpoint]
      additionalProperties: false
      properties:
        endpoint: {type: string}
        expirationTime: {type: [number, 'null']}
        keys:
          type: object
          required: [p256dh, auth]
          additionalProperties: false
          properties:
            p256dh: {$ref: '#/components/schemas/Bytes'}
            auth: {$ref: '#/components/schemas/Bytes'}

    PushDevices:
      type: object
      required: [devices]
      additionalProperties: false
      properties:
        devices: {type: integer, description: How many of the seat's devices get pushes.}

    PushMessage:
      description: What a push says, once the browser has decrypted it. It holds no secret.
      type: object
      required: [game, seat, kind, title, text]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        seat: {type: string}
        kind:
          description: >-
            `move`: the seat has something to do. `keys`: a step waits for keys that this device may
            have. `news`: anything else.
          enum: [move, keys, news]
        title: {type: string}
        text: {type: string}

    WebhookForm: {enum: [json, discord, slack, ntfy]}

    WebhookSettings:
      description: With no URL, the webhook is removed.
      type: object
      additionalProperties: false
      properties:
        url: {type: string}
        form: {$ref: '#/components/schemas/WebhookForm'}
        zone: {type: string, description: 'For times in words: UTC, or a name such as Europe/Paris.'}

    Webhook:
      type: object
      required: [destination, form, approved, trouble]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        seat: {type: [string, 'null'], description: Null for the game's own.}
        destination: {type: string}
        form: {$ref: '#/components/schemas/WebhookForm'}
        approved: {type: boolean}
        trouble: {type: [string, 'null'], description: Why its last notice did not arrive.}

    Muted:
      description: The kinds of mail that are not wanted.
      type: array
      items: {enum: [reports, reminders, chat, rulings]}

    MailSettings:
      description: With no address, the mail stops. What is left out of the rest stays as it was.
      type: object
      additionalProperties: false
      properties:
        address: {type: string}
        muted: {$ref: '#/components/schemas/Muted'}
        zone: {type: string, description: 'UTC, or a name such as Europe/Paris.'}

    Correspondent:
      type: object
      required: [address, confirmed, muted, trouble]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        seat: {type: string}
        address: {type: string}
        confirmed: {type: boolean, description: Its invitation has been answered.}
        muted: {$ref: '#/components/schemas/Muted'}
        trouble: {type: [string, 'null']}

    OneCorrespondent:
      type: object
      required: [mail]
      additionalProperties: false
      properties:
        mail:
          oneOf: [{$ref: '#/components/schemas/Correspondent'}, {type: 'null'}]

    Correspondents:
      type: object
      required: [waiting, correspondents]
      additionalProperties: false
      properties:
        waiting: {type: integer, description: 'Mails that are due, and have not gone.'}
        correspondents: {type: array, items: {$ref: '#/components/schemas/Correspondent'}}

    OneWebhook:
      type: object
      required: [webhook]
      additionalProperties: false
      properties:
        webhook:
          oneOf: [{$ref: '#/components/schemas/Webhook'}, {type: 'null'}]

    Webhooks:
      type: object
      required: [destinations, webhooks]
      additionalProperties: false
      properties:
        destinations: {type: array, items: {type: string}}
        webhooks: {type: array, items: {$ref: '#/components/schemas/Webhook'}}

    Approval:
      type: object
      required: [name, approved]
      additionalProperties: false
      properties:
        name: {type: string}
        approved: {type: boolean}

    News:
      type: object
      required: [kind, turn, seats, deadline, reason]
      additionalProperties: false
      properties:
        kind:
          enum: [start, pause, resume, extend, replace, rollback, end, stand-in, back, more-time,
                 away, draw, no-draw, resign, consent, admit, short, void, left-out, restored,
                 rekeyed]
        turn: {$ref: '#/components/schemas/Count'}
        seats: {$ref: '#/components/schemas/Seats'}
        others:
          description: The newcomer admitted, or the seats that had the keys to a void part.
          $ref: '#/components/schemas/Seats'
        part: {type: string, description: The name of that part.}
        deadline: {$ref: '#/components/schemas/Deadline'}
        reason: {type: string}

    SeatStatus:
      type: object
      required: [name, player, custody, custodian_awaited, due, delegated, ready, stand_in,
                 resigned, offers_draw, away_until, allowance, by_mail]
      additionalProperties: false
      properties:
        name: {type: string}
        player: {enum: [none, person, bot]}
        by_mail: {type: boolean}
        custody: {$ref: '#/components/schemas/Custody'}
        custodian_awaited: {type: boolean, description: 'It has yet to commit, or to release.'}
        due: {type: boolean}
        delegated:
          description: Its own orders have left this window to the bot, so it is not `due` here.
          type: boolean
        ready: {type: boolean}
        stand_in: {type: boolean, description: A bot plays for the person.}
        resigned: {type: boolean}
        offers_draw: {type: boolean}
        away_until: {$ref: '#/components/schemas/Deadline'}
        allowance: {type: integer, description: Seconds left for extensions and absences.}

    View:
      description: As the game's rules give it. A new release may add fields.
      oneOf:
        - $ref: '#/components/schemas/FullThrustView'
        - $ref: '#/components/schemas/StarFleetView'
        - $ref: '#/components/schemas/CampaignView'

    FullThrustView: {$ref: 'full-thrust-view.schema.json#/$defs/view'}
    StarFleetView: {$ref: 'star-fleet-view.schema.json#/$defs/view'}
    CampaignView: {$ref: 'campaign-view.schema.json#/$defs/view'}

    Facts:
      type: object
      required: [step, salt, facts]
      additionalProperties: false
      properties:
        step: {$ref: '#/components/schemas/Count'}
        salt: {$ref: '#/components/schemas/Bytes32'}
        facts: {$ref: '#/components/schemas/Bytes'}

    Header:
      description: In format 1, a statement with the purpose "header".
      type: object
      required: [text, signature]
      additionalProperties: false
      properties:
        text:
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/HeaderText'}
        signature: {$ref: '#/components/schemas/Signature'}

    HeaderText:
      type: object
      required: [format, game, opened, seat, revision, ready, attested, custodian, for_author, for_custodian, parts]
      additionalProperties: false
      properties:
        format: {$ref: '#/components/schemas/Format'}
        game: {$ref: '#/components/schemas/GameId'}
        opened: {$ref: '#/components/schemas/Bytes32'}
        seat: {type: string}
        revision: {type: integer, minimum: 1}
        ready: {type: boolean}
        attested: {type: boolean}
        custodian: {$ref: '#/components/schemas/Bytes32'}
        for_author: {$ref: '#/components/schemas/WrappedKey'}
        for_custodian: {$ref: '#/components/schemas/WrappedKey'}
        parts: {type: array, items: {$ref: '#/components/schemas/SealedPart'}}

    SealedPart:
      type: object
      required: [name, turn, rank, commitment, ciphertext]
      additionalProperties: false
      properties:
        name: {type: string}
        turn: {$ref: '#/components/schemas/Count'}
        rank: {$ref: '#/components/schemas/Count'}
        commitment: {$ref: '#/components/schemas/Bytes32'}
        ciphertext: {$ref: '#/components/schemas/Bytes32'}

    Envelope:
      description: As it is in format 1.
      type: object
      required: [header, ciphertexts]
      additionalProperties: false
      properties:
        header: {$ref: '#/components/schemas/Header'}
        ciphertexts: {type: array, items: {$ref: '#/components/schemas/Bytes'}}

    StoredOrders:
      type: object
      required: [envelope]
      additionalProperties: false
      properties:
        envelope:
          oneOf:
            - {$ref: '#/components/schemas/Bytes'}
            - {$ref: '#/components/schemas/Envelope'}
            - {type: 'null'}

    Receipt:
      type: object
      required: [game, opened, seat, revision, header, signature]
      additionalProperties: false
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        opened: {$ref: '#/components/schemas/Bytes32'}
        seat: {type: string}
        revision: {type: integer, minimum: 1}
        header: {$ref: '#/components/schemas/Bytes32'}
        signature: {$ref: '#/components/schemas/Signature'}

    Ledger: {type: array, items: {$ref: '#/components/schemas/Line'}}

    Line:
      type: object
      required: [entry, signature]
      additionalProperties: false
      properties:
        entry: {$ref: '#/components/schemas/Entry'}
        signature: {$ref: '#/components/schemas/Signature'}

    Entry:
      oneOf:
        - {$ref: '#/components/schemas/Created'}
        - {$ref: '#/components/schemas/Seated'}
        - {$ref: '#/components/schemas/Committed'}
        - {$ref: '#/components/schemas/Table'}
        - {$ref: '#/components/schemas/Ruling'}
        - {$ref: '#/components/schemas/StatusChange'}
        - {$ref: '#/components/schemas/Restored'}
        - {$ref: '#/components/schemas/Rekeyed'}
        - {$ref: '#/components/schemas/Opened'}
        - {$ref: '#/components/schemas/Closed'}
        - {$ref: '#/components/schemas/Called'}
        - {$ref: '#/components/schemas/Released'}
        - {$ref: '#/components/schemas/Resolved'}
        - {$ref: '#/components/schemas/Ended'}
        - {$ref: '#/components/schemas/Disclosed'}

    EntryBase:
      description: Every entry but the first has "previous".
      type: object
      required: [type, height, epoch, time]
      properties:
        type: {type: string}
        height: {$ref: '#/components/schemas/Count'}
        epoch: {$ref: '#/components/schemas/Count'}
        time: {type: string, pattern: '^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$'}
        previous: {$ref: '#/components/schemas/Bytes32'}

    Created:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, format, title, rules, revision, options, seats, teams, referee, salt,
                 commitment, secret_dice]
      oneOf: [{required: [scenario]}, {required: [scenario_hash]}]
      unevaluatedProperties: false
      properties:
        type: {const: created}
        format: {$ref: '#/components/schemas/Format'}
        title: {type: string}
        rules: {type: string}
        revision: {type: integer, minimum: 1}
        options: {type: object, additionalProperties: {type: string}}
        seats: {$ref: '#/components/schemas/Seats'}
        teams: {type: array, items: {type: string}}
        scenario: {type: object}
        scenario_hash: {$ref: '#/components/schemas/Bytes32'}
        referee: {$ref: '#/components/schemas/Keys'}
        salt: {$ref: '#/components/schemas/Bytes32'}
        commitment: {$ref: '#/components/schemas/Bytes32'}
        secret_dice: {$ref: '#/components/schemas/Bytes32'}

    Seated:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, seat, player]
      unevaluatedProperties: false
      properties:
        type: {const: seated}
        seat: {type: string}
        player: {enum: [person, bot]}
        by_mail: {const: true, description: In place of a claim.}
        claim: {$ref: '#/components/schemas/Claim'}

    Committed:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, commitment]
      unevaluatedProperties: false
      properties:
        type: {const: committed}
        commitment: {$ref: '#/components/schemas/Commitment'}

    Commitment:
      description: A statement with the purpose "commitment".
      type: object
      required: [text, signature]
      additionalProperties: false
      properties:
        text:
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/CommitmentText'}
        signature: {$ref: '#/components/schemas/Signature'}

    CommitmentText:
      type: object
      required: [format, game, custodian, head, answers, commitment]
      additionalProperties: false
      properties:
        format: {$ref: '#/components/schemas/Format'}
        game: {$ref: '#/components/schemas/GameId'}
        custodian: {$ref: '#/components/schemas/Bytes32'}
        head: {$ref: '#/components/schemas/Bytes32'}
        answers: {$ref: '#/components/schemas/Bytes32'}
        commitment: {$ref: '#/components/schemas/Bytes32'}

    Table:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, key]
      unevaluatedProperties: false
      properties:
        type: {const: table}
        key: {$ref: '#/components/schemas/TableKey'}

    TableKey:
      description: A statement with the purpose "table-key".
      type: object
      required: [text, signature]
      additionalProperties: false
      properties:
        text:
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/TableKeyText'}
        signature: {$ref: '#/components/schemas/Signature'}

    TableKeyText:
      type: object
      required: [format, game, seat, head, keys, proof, commitment, copies]
      additionalProperties: false
      properties:
        format: {const: 2}
        game: {$ref: '#/components/schemas/GameId'}
        seat: {type: string}
        head: {$ref: '#/components/schemas/Bytes32'}
        keys: {$ref: '#/components/schemas/Keys'}
        proof: {$ref: '#/components/schemas/Signature'}
        commitment: {$ref: '#/components/schemas/Bytes32'}
        copies: {type: array, items: {$ref: '#/components/schemas/KeyCopy'}}

    KeyCopy:
      type: object
      required: [key, seat, box]
      additionalProperties: false
      properties:
        key: {$ref: '#/components/schemas/Bytes32'}
        seat: {type: string}
        box: {$ref: '#/components/schemas/WrappedKey'}

    Ruling:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, ruling, deadline, reason]
      unevaluatedProperties: false
      properties:
        type: {const: ruling}
        seat: {type: string}
        step: {$ref: '#/components/schemas/Count'}
        ruling: {$ref: '#/components/schemas/RulingKind'}
        deadline: {$ref: '#/components/schemas/Deadline'}
        reason: {type: string}

    StatusChange:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, seat, status]
      unevaluatedProperties: false
      properties:
        type: {const: status}
        seat: {type: string}
        status: {enum: [stand-in, back, more-time, away, draw, no-draw, resign, consent, admit]}
        request: {$ref: '#/components/schemas/Request'}
        seconds: {$ref: '#/components/schemas/Count'}
        deadline: {$ref: '#/components/schemas/Deadline'}

    Restored:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, step, salt]
      unevaluatedProperties: false
      properties:
        type: {const: restored}
        step: {$ref: '#/components/schemas/Count'}
        salt: {$ref: '#/components/schemas/Bytes32'}

    Rekeyed:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, referee, acceptance]
      unevaluatedProperties: false
      properties:
        type: {const: rekeyed}
        referee: {$ref: '#/components/schemas/Keys'}
        acceptance: {$ref: '#/components/schemas/Signature'}

    Opened:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, turn, rank, window, due, deadline, parts]
      unevaluatedProperties: false
      properties:
        type: {const: opened}
        turn: {$ref: '#/components/schemas/Count'}
        rank: {$ref: '#/components/schemas/Count'}
        window: {type: string}
        due: {$ref: '#/components/schemas/Seats'}
        delegated: {$ref: '#/components/schemas/Seats'}
        deadline: {$ref: '#/components/schemas/Deadline'}
        parts: {type: array, items: {$ref: '#/components/schemas/PartShape'}}

    PartShape:
      type: object
      required: [name, turn, rank, size]
      additionalProperties: false
      properties:
        name: {type: string}
        turn: {$ref: '#/components/schemas/Count'}
        rank: {$ref: '#/components/schemas/Count'}
        size: {type: integer, minimum: 0}

    Closed:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, turn, rank, deadline, headers]
      unevaluatedProperties: false
      properties:
        type: {const: closed}
        deadline: {$ref: '#/components/schemas/Deadline'}
        turn: {$ref: '#/components/schemas/Count'}
        rank: {$ref: '#/components/schemas/Count'}
        headers:
          type: array
          items:
            oneOf: [{$ref: '#/components/schemas/Bytes'}, {$ref: '#/components/schemas/Header'}]

    Called:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, deadline, parts]
      unevaluatedProperties: false
      properties:
        type: {const: called}
        deadline: {$ref: '#/components/schemas/Deadline'}
        parts: {type: array, items: {$ref: '#/components/schemas/PartName'}}

    PartName:
      type: object
      required: [seat, name]
      additionalProperties: false
      properties:
        seat: {type: string}
        name: {type: string}

    Released:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, release]
      unevaluatedProperties: false
      properties:
        type: {const: released}
        release: {$ref: '#/components/schemas/Release'}

    Release:
      description: A statement with the purpose "release".
      type: object
      required: [text, signature]
      additionalProperties: false
      properties:
        text:
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/ReleaseText'}
        signature: {$ref: '#/components/schemas/Signature'}

    ReleaseText:
      type: object
      required: [format, game, custodian, head, parts, secrets]
      additionalProperties: false
      properties:
        format: {$ref: '#/components/schemas/Format'}
        game: {$ref: '#/components/schemas/GameId'}
        custodian: {$ref: '#/components/schemas/Bytes32'}
        head: {$ref: '#/components/schemas/Bytes32'}
        seat: {type: string, description: 'For a table key, the seat that sends and signs it.'}
        next: {$ref: '#/components/schemas/Bytes32'}
        parts: {type: array, items: {$ref: '#/components/schemas/PartName'}}
        secrets: {$ref: '#/components/schemas/Bytes32'}

    Resolved:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, step, shares, dice, state, facts]
      unevaluatedProperties: false
      properties:
        type: {const: resolved}
        step: {$ref: '#/components/schemas/Count'}
        shares: {type: array, items: {$ref: '#/components/schemas/Bytes32'}}
        dice: {$ref: '#/components/schemas/Count'}
        state: {$ref: '#/components/schemas/Bytes32'}
        facts: {type: array, items: {$ref: '#/components/schemas/Bytes32'}}

    Ended:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, winners, result]
      unevaluatedProperties: false
      properties:
        type: {const: ended}
        winners: {$ref: '#/components/schemas/Seats'}
        result: {type: string}

    Disclosed:
      type: object
      allOf: [{$ref: '#/components/schemas/EntryBase'}]
      required: [type, step, secrets]
      unevaluatedProperties: false
      properties:
        type: {const: disclosed}
        step: {$ref: '#/components/schemas/Count'}
        secrets: {$ref: '#/components/schemas/StepSecrets'}

    StepSecrets:
      description: Empty for a step that was lost in a restore.
      type: object
      dependentRequired: {state_salt: [facts_salts, parts], parts: [state_salt]}
      additionalProperties: false
      properties:
        secret_dice_key: {$ref: '#/components/schemas/Bytes32'}
        scenario: {type: string, description: 'As JSON text, if `created` had only its hash.'}
        scenario_salt: {$ref: '#/components/schemas/Bytes32'}
        state_salt: {$ref: '#/components/schemas/Bytes32'}
        facts_salts: {type: array, items: {$ref: '#/components/schemas/Bytes32'}}
        parts: {type: array, items: {$ref: '#/components/schemas/DisclosedPart'}}

    DisclosedPart:
      type: object
      required: [seat, name, key, ciphertext]
      additionalProperties: false
      properties:
        seat: {type: string}
        name: {type: string}
        key: {$ref: '#/components/schemas/Bytes32'}
        referee_key: {$ref: '#/components/schemas/Bytes32'}
        ciphertext: {$ref: '#/components/schemas/Bytes'}
