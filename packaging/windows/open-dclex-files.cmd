@echo off
rem Open .dclex files with this folder's editor, for the current user.
reg add "HKCU\Software\Classes\.dclex" /ve /d "dclex.project" /f
reg add "HKCU\Software\Classes\dclex.project" /ve /d "dclex project" /f
reg add "HKCU\Software\Classes\dclex.project\DefaultIcon" /ve /d "%~dp0dclex-editor.exe" /f
reg add "HKCU\Software\Classes\dclex.project\shell\open\command" /ve /d "\"%~dp0dclex-editor.exe\" \"%%1\"" /f
