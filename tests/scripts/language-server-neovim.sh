#!/usr/bin/env bash
# Follows docs/language-server.md in a real editor: its project, its lines for Neovim, and the hover that it shows.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/pages.sh
source "$root/tests/scripts/lib/pages.sh"
need nvim

PATH=$build/bin:$PATH
follow_page language-server.md

cat >session.lua <<'END'
local function await(what, condition)
  assert(vim.wait(60000, condition, 10), 'gave up waiting for ' .. what)
end
local function type_keys(keys)
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, false, true), 'mx', false)
end

local function session()
  await('the error', function() return #vim.diagnostic.get(0) == 1 end)
  local mistake = vim.diagnostic.get(0)[1]
  local line = vim.fn.getline(mistake.lnum + 1)
  vim.fn.writefile({ line:sub(mistake.col + 1, mistake.end_col) }, 'marked.txt')

  type_keys('3G0fpK')
  await('the hover', function() return #vim.api.nvim_list_wins() == 2 end)
  local popup = vim.api.nvim_list_wins()[2]
  vim.fn.writefile(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(popup), 0, -1, true), 'shown.txt')
  vim.api.nvim_win_close(popup, true)

  type_keys('4G$x')
  await('the error to go', function() return #vim.diagnostic.get(0) == 0 end)

  type_keys('5G$gd')
  await('the label', function() return vim.fn.line('.') == 3 end)
  type_keys('0fpgd')
  await('the row', function() return vim.fn.expand('%:e') == 'isa' end)
  vim.fn.writefile({ vim.fn.getline('.') }, 'row.txt')
end

local succeeded, failure = pcall(session)
io.stderr:write(failure or '')
vim.cmd(succeeded and 'qall!' or 'cquit')
END
HOME=$scratch XDG_CACHE_HOME=$scratch XDG_STATE_HOME=$scratch \
  quietly nvim --headless -n -i NONE -u init.lua start.s -c 'luafile session.lua' </dev/null

contains "$(<marked.txt)" 300
same "$(grep -v '^```' shown.txt)" "$(<hover.txt)"
contains "$(<row.txt)" 'push'
