FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# Node 24 has SQLite built in, so the optional driver goes too.
RUN npm run build && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/books books
COPY --from=build /app/locales locales
# The default store is data/parlour.sqlite.
RUN install -d -o node -g node data
VOLUME /app/data
USER node
# No shell or npm stands between SIGTERM and the bot.
ENTRYPOINT ["node", "dist/main.js"]
CMD ["discord"]
