@echo off
rem Sets up, migrates and serves, on Windows. Arguments go to `buraco serve`.
setlocal
for %%P in ("%PYTHON%" py python) do (
    set "found=%%~P"
    call %%P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
    if not errorlevel 1 goto serve
)
echo Buraco needs Python 3.11 or later. Install it from python.org, or name it in the PYTHON variable. 1>&2
goto failed

:serve
call "%found%" "%~dp0environment.py"
if errorlevel 1 goto failed
"%~dp0..\.venv\Scripts\python.exe" -P -m buraco_site serve %*
if errorlevel 1 goto failed
exit /b 0

:failed
rem After a double click, the window would close before the reason could be read.
pause
exit /b 1
