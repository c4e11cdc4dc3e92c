// Starts xasmls for sources and .isa files. All else is the server's work.
'use strict';

const os = require('os');
const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

/** @type {LanguageClient | undefined} */
let client;

// Both settings have the scope "machine", so a folder's own settings cannot choose what runs. The server starts outside
// of that folder, so that a relative path in them cannot lead there either.
/** @returns {Promise<void>} */
function start() {
  const settings = vscode.workspace.getConfiguration('xasm');
  const server = {
    command: settings.get('server', 'xasmls'),
    args: settings.get('arguments', []),
    options: { cwd: os.homedir() },
  };
  const documentSelector = ['xasm', 'xasm-isa'].flatMap((language) =>
    ['file', 'untitled'].map((scheme) => ({ language, scheme })),
  );
  client = new LanguageClient('xasm', 'xasm', server, { documentSelector });
  return client.start();
}

/** @returns {Promise<void>} */
async function deactivate() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
function activate(context) {
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration('xasm')) {
        await deactivate();
        await start();
      }
    }),
  );
  return start();
}

module.exports = { activate, deactivate };
