services:
  app:
    build:
      context: .
      target: development
    image: ${COMPOSE_PROJECT_NAME}-development
    init: true
    volumes:
      - .:/lifeboard:ro
      - build:/build
      - crates:/usr/local/cargo/registry

volumes:
  build:
  crates:
